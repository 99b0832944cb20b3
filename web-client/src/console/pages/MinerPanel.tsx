import { Problem } from "../../parts/Problem";
import { counted } from "../../parts/words";
import { useChange } from "../../protocol/api";
import type { MiningStatus } from "../../protocol/types";

/** What the study's miner has learned from play, with both scores of each retraining. */
export function MinerPanel({ path, status, onChange }: { path: string; status: MiningStatus; onChange(): void }) {
  const { send, failure } = useChange(onChange);

  return (
    <section class="card miner" aria-label="The miner">
      <h2>The miner</h2>
      <p class="quiet">
        Players have settled {counted(status.settled, "passage")}, and it retrains at{" "}
        {status.retrainsAt.toLocaleString("en")}. A new miner takes over only if it scores better on answers that it was
        not trained on. A score is the F1, out of 100, of exactly the right feature, words and polarity.
      </p>
      {status.trainings.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>Trained on</th>
              <th>Tested on</th>
              <th>Old</th>
              <th>New</th>
              <th>Result</th>
            </tr>
          </thead>
          <tbody>
            {status.trainings.map(({ finished, trainedOn, testedOn, before, after, adopted }) => (
              <tr key={finished} title={new Date(finished).toLocaleString()}>
                <td>{trainedOn}</td>
                <td>{testedOn}</td>
                <td>{(100 * before).toFixed(1)}</td>
                <td>{(100 * after).toFixed(1)}</td>
                <td>{adopted ? "Took over" : "Set aside"}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {status.retraining !== null && <progress aria-label="Retraining" value={status.retraining} />}
      <Problem failure={failure} />
      <div class="tools">
        <button
          type="button"
          class="button small"
          onClick={() => send(status.retraining === null ? "POST" : "DELETE", `${path}/trainings`)}
        >
          {status.retraining === null ? "Retrain now" : "Cancel retraining"}
        </button>
        <a class="button small" href={`api/${path}/export?what=mined`} download>
          Mined, JSON Lines
        </a>
        <a class="button small" href={`api/${path}/model`} download>
          Model file
        </a>
      </div>
    </section>
  );
}
