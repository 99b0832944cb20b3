import { useState } from "preact/hooks";
import { Awaited } from "../../parts/Problem";
import { useApi } from "../../protocol/api";
import type { Deed } from "../../protocol/types";

const PER_PAGE = 50;

export function AuditTrail() {
  const [before, setBefore] = useState<string>();
  const { value: deeds, failure } = useApi<Deed[]>(`operations/audit${before ? `?before=${before}` : ""}`);
  if (!deeds) {
    return <Awaited failure={failure} doing="Looking" />;
  }
  return (
    <section class="card fields" aria-label="Audit trail">
      <ul class="lines">
        {deeds.map(({ id, time, account, address, action, summary, target, status }) => (
          <li key={id}>
            <span dir="auto">
              <b>{account || "Someone"}</b> · <span title={action}>{summary}</span> <code>{target}</code>{" "}
              {status >= 400 && <span class="problem">refused</span>}
            </span>
            <small>
              {new Date(time).toLocaleString()} · {address}
            </small>
          </li>
        ))}
      </ul>
      <div class="bar">
        <button type="button" class="button small" disabled={!before} onClick={() => setBefore(undefined)}>
          Newest
        </button>
        <button
          type="button"
          class="button small"
          disabled={deeds.length < PER_PAGE}
          onClick={() => setBefore(deeds.at(-1)?.id)}
        >
          Older
        </button>
      </div>
    </section>
  );
}
