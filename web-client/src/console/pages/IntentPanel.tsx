import { Confirm } from "../../parts/Confirm";
import { Problem } from "../../parts/Problem";
import { counted } from "../../parts/words";
import { useChange } from "../../protocol/api";
import type { IntentStatus } from "../../protocol/types";
import { Figure } from "../Figure";

interface Props {
  path: string;
  status: IntentStatus;
  onChange(): void;
}

export function IntentPanel({ path, status, onChange }: Props) {
  const { send, sending, failure } = useChange(onChange);
  const latest = status.trainings.at(-1);
  return (
    <section class="card fields" aria-label="The model">
      <div class="figures">
        <Figure name="Labels" value={status.labels.toLocaleString("en")}>
          retrains at {status.retrainsAt.toLocaleString("en")}
        </Figure>
        <Figure name="Cohen’s κ" value={status.kappa?.toFixed(2) ?? "–"}>
          between the first two blind votes
        </Figure>
        <Figure name="Retrained AUC" value={latest?.retrainedAuc.toFixed(3) ?? "–"}>
          {latest
            ? `the built-in model has ${latest.builtInAuc.toFixed(3)}, and is ${latest.adopted ? "replaced" : "kept"}`
            : "the built-in model is in use"}
        </Figure>
      </div>
      <div class="tools">
        <button
          type="button"
          class="button small"
          disabled={sending || status.retraining}
          onClick={() => send("POST", `${path}/intent/retraining`, {})}
        >
          {status.retraining ? "Retraining…" : "Retrain now"}
        </button>
        {status.unscored > 0 && <small class="waiting">{counted(status.unscored, "post")} still to score</small>}
      </div>
      <Problem failure={failure} />
    </section>
  );
}

export function HeldPosts({ path, status: { held, heldFirst }, onChange }: Props) {
  const { send, failure } = useChange(onChange);
  const letIn = (id: string | null) => send("POST", `${path}/intent/held`, { id });
  return held === 0 ? null : (
    <details class="card">
      <summary>{counted(held, "post")} held back from players, as offensive or sexual</summary>
      <Confirm label="Let them all in" question="Show them all to players?" onConfirm={() => letIn(null)} />
      <Problem failure={failure} />
      <ul class="lines">
        {heldFirst.map(({ id, text }) => (
          <li key={id}>
            <span dir="auto">{text}</span>
            <button type="button" class="button small" onClick={() => letIn(id)}>
              Let it in
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
