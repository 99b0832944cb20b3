import { useState } from "preact/hooks";
import { BLANK, isBlank, tap, toOpinion, withOpinion } from "../../games/opinion-match/draft";
import { Judging } from "../../games/opinion-match/Judging";
import { MarkedOpinions, OpinionChip } from "../../games/opinion-match/OpinionChip";
import { Passage } from "../../games/opinion-match/Passage";
import { Awaited, Problem } from "../../parts/Problem";
import { counted, REPORT_REASONS } from "../../parts/words";
import { useApi, useChange } from "../../protocol/api";
import type { Decision, Dispute, Disputed, Opinion, ReviewQueue } from "../../protocol/types";
import { pathOf, percent, type StudyPage } from "../study";

export function ReviewPage({ study, onChange }: StudyPage) {
  const path = `${pathOf(study)}/review`;
  const { value: queue, failure, reload } = useApi<ReviewQueue>(path);
  const [skipped, setSkipped] = useState(0);
  const deciding = useChange(() => {
    reload();
    onChange();
  });
  if (!queue) {
    return <Awaited failure={failure} doing="Looking" />;
  }

  const dispute = queue.first[skipped % queue.first.length];
  if (!dispute) {
    return <p class="card">Nothing waits for you. What players report, or cannot agree on, comes here.</p>;
  }

  const decide = (decision: Decision) => deciding.send("POST", `${path}/${dispute.id}`, decision);
  return (
    <fieldset class="fields" disabled={deciding.sending}>
      <div class="bar">
        <p>
          <b>{queue.waiting.toLocaleString("en")} waiting.</b> {causeOf(dispute)}
        </p>
        {queue.first.length > 1 && (
          <button type="button" class="button small" onClick={() => setSkipped(skipped + 1)}>
            Later
          </button>
        )}
      </div>
      {dispute.passage ? (
        <Ruling
          key={dispute.id}
          text={dispute.text}
          passage={dispute.passage}
          onGold={(opinions) => decide({ ruling: "gold", opinions })}
        />
      ) : (
        <p class="card quote">{dispute.game === "feature-guess" ? `The feature “${dispute.text}”` : dispute.text}</p>
      )}
      <div class="tools">
        <button type="button" class="button small" onClick={() => decide({ ruling: "drop", opinions: null })}>
          Drop it from the study
        </button>
        {dispute.reports.length > 0 && (
          <button type="button" class="button small" onClick={() => decide({ ruling: "keep", opinions: null })}>
            Dismiss the report
          </button>
        )}
      </div>
      <Problem failure={deciding.failure} />
    </fieldset>
  );
}

function causeOf({ reports, passage }: Dispute): string {
  return reports.length > 0
    ? `${counted(reports.length, "player")} reported this one: ${[...new Set(reports)].map((reason) => REPORT_REASONS[reason].toLowerCase()).join("; ")}.`
    : `${counted(passage?.voters ?? 0, "player")} could not settle this one.`;
}

/** The researcher's own reading, made of the players' answers or marked as they do. */
function Ruling({ text, passage, onGold }: { text: string; passage: Disputed; onGold(opinions: Opinion[]): void }) {
  const [marked, setMarked] = useState<Opinion[]>([]);
  const [draft, setDraft] = useState(BLANK);
  const shown = { text, ...passage };

  function take(opinion: Opinion) {
    setMarked(opinion.polarity === "none" ? [] : withOpinion(marked, opinion));
    setDraft(BLANK);
  }

  return (
    <>
      <Passage passage={shown} opinions={marked} draft={draft} onTap={(token) => setDraft(tap(draft, token))} />
      {passage.proposals.length > 0 && (
        <small>Take the players’ answers that are right, or tap the words yourself.</small>
      )}
      <div class="others">
        {passage.proposals.map(({ opinion, givers, confidence }) => (
          <button key={JSON.stringify(opinion)} type="button" class="bare proposal" onClick={() => take(opinion)}>
            <OpinionChip text={text} opinion={opinion}>
              <small>
                ×{givers}, {percent(confidence)}
              </small>
            </OpinionChip>
          </button>
        ))}
      </div>
      <MarkedOpinions text={text} opinions={marked} onChange={setMarked} />
      {isBlank(draft) ? (
        <div class="row">
          <button type="button" class="button" onClick={() => setDraft({ ...BLANK, pen: "words" })}>
            Mark an unnamed feature
          </button>
          <button type="button" class={marked.length ? "button primary" : "button"} onClick={() => onGold(marked)}>
            {marked.length ? "Save as gold" : "Save as “no opinion”"}
          </button>
        </div>
      ) : (
        <Judging
          passage={shown}
          draft={draft}
          onChange={setDraft}
          onJudge={(polarity) => take(toOpinion(draft, passage.tokens, polarity))}
        />
      )}
    </>
  );
}
