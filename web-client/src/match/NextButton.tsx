import { useEffect, useState } from "preact/hooks";
import { Icon } from "../parts/Icon";

/** The button comes up where the last one was, so a double tap would skip the reveal. */
const SETTLE_MILLIS = 400;

/** It takes the focus, and a screen reader then reads the verdict with it. */
export function NextButton({ last, onNext }: { last: boolean; onNext(): void }) {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MILLIS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <button
      type="button"
      class="button primary"
      data-focus="true"
      aria-describedby="verdict"
      aria-disabled={!settled}
      onClick={() => settled && onNext()}
    >
      {last ? "See your score" : "Next round"} <Icon name="arrow" />
    </button>
  );
}
