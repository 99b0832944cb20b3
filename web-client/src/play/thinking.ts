import { useEffect, useState } from "preact/hooks";

const SHOWN_MILLIS = 2500;

const watchers = new Set<() => void>();
const timers = new Map<number, number>();

/** The player in that seat is typing or marking, or with `false`, has stopped. */
export function noteThinking(seat: number, thinking = true): void {
  clearTimeout(timers.get(seat));
  timers.delete(seat);
  if (thinking) {
    timers.set(
      seat,
      setTimeout(() => noteThinking(seat, false), SHOWN_MILLIS),
    );
  }
  for (const watcher of watchers) {
    watcher();
  }
}

/** The seats whose players are. */
export function useThinking(): number[] {
  const [seats, setSeats] = useState<number[]>([]);
  useEffect(() => {
    const update = () => setSeats([...timers.keys()]);
    watchers.add(update);
    return () => void watchers.delete(update);
  }, []);
  return seats;
}
