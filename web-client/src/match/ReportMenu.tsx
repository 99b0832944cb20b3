import { useState } from "preact/hooks";
import { REPORT_REASONS } from "../parts/words";
import { session } from "../play/session";
import type { Reason } from "../protocol/types";

/** Sends the problem that is being revealed to the researcher. */
export function ReportMenu({ segment }: { segment: number }) {
  const [sent, setSent] = useState(false);
  return sent ? (
    <small class="report" role="status">
      Thank you. The researcher will look at it.
    </small>
  ) : (
    <details class="report">
      <summary>Report this one</summary>
      <div class="tools">
        {Object.entries(REPORT_REASONS).map(([reason, label]) => (
          <button
            key={reason}
            type="button"
            class="button small"
            onClick={() => {
              session.report(segment, reason as Reason);
              setSent(true);
            }}
          >
            {label}
          </button>
        ))}
      </div>
    </details>
  );
}
