import { useCountdown } from "../play/useCountdown";
import type { Countdown } from "../protocol/types";

const URGENT_MILLIS = 8000;

export function TimeBar({ countdown, calm = false }: { countdown: Countdown | null; calm?: boolean }) {
  const left = useCountdown(countdown);
  const share = countdown && left !== null ? left / countdown.totalMillis : 0;
  return (
    <div class="time" role="timer" data-urgent={!calm && left !== null && left < URGENT_MILLIS}>
      <span class="track">
        <span style={{ transform: `scaleX(${share})` }} />
      </span>
      <span class="seconds">{left === null ? "" : `${Math.ceil(left / 1000)}s`}</span>
    </div>
  );
}
