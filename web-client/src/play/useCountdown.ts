import { useEffect, useState } from "preact/hooks";
import type { Countdown } from "../protocol/types";
import { session } from "./session";

const TICK_MILLIS = 250;

/** The time left of the present place's countdown. */
export function useCountdown(countdown: Countdown | null): number | null {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((ticks) => ticks + 1), TICK_MILLIS);
    return () => clearInterval(timer);
  }, []);
  return countdown && Math.max(0, countdown.leftMillis - (performance.now() - session.snapshot.placeAt));
}
