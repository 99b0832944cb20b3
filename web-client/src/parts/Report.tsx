import { useState } from "preact/hooks";
import type { Reason } from "../protocol/types";
import { REPORT_REASONS } from "./words";

const REASONS: Record<"problem" | "player", Reason[]> = {
  problem: ["unreadable", "offensive", "personal", "other"],
  player: ["offensive", "cheating", "personal", "other"],
};

export function Report({
  label,
  of,
  onReport,
}: {
  label: string;
  of: keyof typeof REASONS;
  onReport(reason: Reason): void;
}) {
  const [sent, setSent] = useState(false);
  function send(reason: Reason) {
    onReport(reason);
    setSent(true);
  }
  return (
    <details class="report">
      <summary>{label}</summary>
      <div class="tools" aria-live="polite">
        {sent
          ? "Reported. Thank you."
          : REASONS[of].map((reason) => (
              <button key={reason} type="button" class="button small" onClick={() => send(reason)}>
                {REPORT_REASONS[reason]}
              </button>
            ))}
      </div>
    </details>
  );
}
