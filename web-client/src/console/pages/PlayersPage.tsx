import { Confirm } from "../../parts/Confirm";
import { Awaited, Problem } from "../../parts/Problem";
import { counted, REPORT_REASONS } from "../../parts/words";
import { useApi, useChange } from "../../protocol/api";
import type { Complaint, Measure, ModerationQueue, Suspect } from "../../protocol/types";
import { pathOf, type StudyPage } from "../study";

/** The moderation queue. */
export function PlayersPage({ study, onChange }: StudyPage) {
  const path = `${pathOf(study)}/moderation`;
  const { value: queue, failure, reload } = useApi<ModerationQueue>(path);
  const judging = useChange(() => {
    reload();
    onChange();
  });
  const judge = ({ player }: Suspect, measure: Measure) => judging.send("POST", `${path}/${player}`, { measure });
  if (!queue) {
    return <Awaited failure={failure} doing="Looking" />;
  }
  return (
    <>
      <p>
        <b>{queue.waiting ? `${counted(queue.waiting, "player")} reported.` : "Nobody is reported."}</b> A ban bars a
        player from this study, and takes their votes out of the harvest until you lift it.
      </p>
      <Problem failure={judging.failure} />
      {queue.reported.map((suspect) => (
        <article key={suspect.player} class="card fields" aria-label={suspect.player}>
          <h2>
            {suspect.player} <small>by {counted(suspect.reporters, "player")}</small>
          </h2>
          <ul class="lines">
            {suspect.complaints.map((complaint, index) => (
              <Evidence key={index} complaint={complaint} />
            ))}
          </ul>
          <div class="tools">
            <Confirm label="Ban" question="Ban this player?" onConfirm={() => judge(suspect, "ban")} />
            <button type="button" class="button small" onClick={() => judge(suspect, "clear")}>
              Dismiss
            </button>
          </div>
        </article>
      ))}
      {queue.banned.length > 0 && (
        <section class="card fields">
          <h2>Banned</h2>
          <ul class="lines">
            {queue.banned.map((suspect) => (
              <li key={suspect.player}>
                <span dir="auto">
                  <b>{suspect.player}</b> {suspect.complaints[0]?.name}
                </span>
                <button type="button" class="button small" onClick={() => judge(suspect, "clear")}>
                  Lift the ban
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

function Evidence({ complaint: { reason, name, moves } }: { complaint: Complaint }) {
  const typed = moves.flatMap(({ value }) =>
    typeof value === "string" ? value : ((value as { text?: string }).text ?? []),
  );
  return (
    <li>
      <span dir="auto">
        <b>{name ?? "A replay"}</b>
        {typed.length > 0 && `: ${typed.map((text) => `“${text}”`).join(", ")}`}
      </span>
      <small>{REPORT_REASONS[reason]}</small>
    </li>
  );
}
