const PATHS = {
  positive: "M4 11h3v9H4zM7 11l4-7c2 0 3 1 3 3l-1 3h5c1.5 0 2.3 1.2 2 2.5l-1.3 5.5c-.3 1.2-1.2 2-2.5 2H7",
  negative: "M20 13h-3V4h3zM17 13l-4 7c-2 0-3-1-3-3l1-3H6c-1.5 0-2.3-1.2-2-2.5L5.3 6c.3-1.2 1.2-2 2.5-2H17",
  neutral: "M5 9h14M5 15h14",
  none: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16M6.5 17.5l11-11",
  check: "M5 13l5 5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M5 7h14M5 12h14M5 17h14",
  arrow: "M5 12h14M13 6l6 6-6 6",
  replay: "M5 12a7 7 0 1 0 2.5-5.4L5 9M5 4v5h5",
  house: "M4 12l8-8 8 8M6.5 10v10h11V10M10.5 20v-5h3v5",
  streak: "M13 3L5 14h6l-1 7 9-11h-6z",
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
