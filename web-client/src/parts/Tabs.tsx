/** One choice among a few, by their labels. */
export function Tabs<T extends string>(props: {
  labels: Partial<Record<T, string>>;
  chosen: T;
  onChoose(choice: NoInfer<T>): void;
}) {
  return (
    <div class="row tabbed">
      {(Object.keys(props.labels) as T[]).map((choice) => (
        <button
          key={choice}
          type="button"
          class="pen"
          data-tone="words"
          aria-pressed={choice === props.chosen}
          onClick={() => props.onChoose(choice)}
        >
          {props.labels[choice]}
        </button>
      ))}
    </div>
  );
}
