import { useEffect, useState } from "preact/hooks";
import { partnerOf } from "../../match/partner";
import { Icon } from "../../parts/Icon";
import { POLARITY_NAMES } from "../../parts/words";
import { useCountdown } from "../../play/useCountdown";
import { useMove } from "../../play/useMove";
import type { Opinion, Polarity, Reading, State } from "../../protocol/types";
import { BLANK, type Draft, isBlank, tap, toOpinion, withOpinion } from "./draft";
import { featureText, OpinionChip, wordsText } from "./OpinionChip";
import { Passage, passageOf } from "./Passage";

/** Finished marks are locked in for a player who is about to lose them to the clock. */
const LAST_CALL_MILLIS = 1200;

export function Marking({ state }: { state: State }) {
  const { view } = state;
  const passage = passageOf(state);
  const [marked, setMarked] = useState<Opinion[]>([]);
  const [draft, setDraft] = useState(BLANK);
  const { send, sending } = useMove(state);
  const open = view.actions.includes("lock");
  const locked = view.moves.find((move) => move.seat === view.you && move.action === "lock")?.value as
    | Reading
    | undefined;
  const opinions = locked?.opinions ?? marked;
  const lock = () => send("lock", { opinions: marked } satisfies Reading);

  const lastCall = (useCountdown(state.countdown) ?? Number.POSITIVE_INFINITY) < LAST_CALL_MILLIS;
  useEffect(() => {
    if (lastCall && open && marked.length > 0) {
      void lock();
    }
  }, [lastCall]);

  function judge(polarity: Polarity) {
    setMarked(withOpinion(marked, toOpinion(draft, passage.tokens, polarity)));
    setDraft(BLANK);
  }

  return (
    <>
      <div class="board">
        {view.segment === 1 && open && <Lesson />}
        <Passage
          passage={passage}
          opinions={opinions}
          draft={open ? draft : BLANK}
          onTap={open ? (token) => setDraft((latest) => tap(latest, token)) : undefined}
        />
        <div class="opinions">
          {opinions.map((opinion) => (
            <OpinionChip key={JSON.stringify(opinion)} text={passage.text} opinion={opinion}>
              {open && (
                <button
                  type="button"
                  class="bare"
                  aria-label={`Remove ${featureText(passage.text, opinion)}`}
                  onClick={() => setMarked(marked.filter((other) => other !== opinion))}
                >
                  <Icon name="close" />
                </button>
              )}
            </OpinionChip>
          ))}
        </div>
      </div>
      <div class="dock">
        {!open ? (
          <p class="prompt waiting">
            {locked ? "Locked in." : "Skipped."} Waiting for {partnerOf(state).inSentence}
          </p>
        ) : isBlank(draft) ? (
          <>
            <p class="prompt">{marked.length ? "Tap another feature, or lock in" : "Tap the feature being judged"}</p>
            <div class="row">
              <button type="button" class="button" onClick={() => setDraft({ ...BLANK, pen: "words" })}>
                It isn’t named
              </button>
              <button
                type="button"
                class={marked.length ? "button primary" : "button"}
                disabled={sending}
                onClick={lock}
              >
                {marked.length ? "Lock in" : "No opinion"}
              </button>
            </div>
            <button type="button" class="link" disabled={sending} onClick={() => send("pass")}>
              Skip this one
            </button>
          </>
        ) : (
          <Judging state={state} draft={draft} onChange={setDraft} onJudge={judge} />
        )}
      </div>
    </>
  );
}

function Lesson() {
  return (
    <aside class="lesson">
      Mark each opinion in three steps: the <mark data-tone="feature">feature</mark>, the{" "}
      <mark data-tone="words">words that judge it</mark>, then good or bad. You score when your partner marks the same.
    </aside>
  );
}

interface JudgingProps {
  state: State;
  draft: Draft;
  onChange(draft: Draft): void;
  onJudge(polarity: Polarity): void;
}

function Judging({ state, draft, onChange, onJudge }: JudgingProps) {
  const { text, tokens } = passageOf(state);
  const opinion = toOpinion(draft, tokens, "neutral");
  const words = wordsText(text, opinion);
  const pens = [
    { pen: "feature", label: "Feature", value: featureText(text, opinion) },
    { pen: "words", label: "Judging words", value: words || (draft.pen === "words" ? "tap them above" : "next") },
  ] as const;
  return (
    <>
      <p class="prompt">
        {draft.pen === "feature"
          ? "Is that the whole feature?"
          : words
            ? "Is that good or bad?"
            : "Tap the words that judge it"}
      </p>
      <div class="row">
        {pens.map(({ pen, label, value }) => (
          <button
            key={pen}
            type="button"
            class="pen"
            data-tone={pen}
            aria-pressed={draft.pen === pen}
            onClick={() => onChange({ ...draft, pen })}
          >
            <small>{label}</small>
            <span>{value}</span>
          </button>
        ))}
      </div>
      <div class="row">
        {draft.pen === "feature" && !words ? (
          <button type="button" class="button primary" onClick={() => onChange({ ...draft, pen: "words" })}>
            Yes, now the words <Icon name="arrow" />
          </button>
        ) : (
          (["positive", "neutral", "negative"] as const).map((polarity) => (
            <button
              key={polarity}
              type="button"
              class="button toned"
              data-tone={polarity}
              disabled={!words && !opinion.feature}
              onClick={() => onJudge(polarity)}
            >
              <Icon name={polarity} /> {POLARITY_NAMES[polarity]}
            </button>
          ))
        )}
      </div>
      <button type="button" class="link" onClick={() => onChange(BLANK)}>
        Start over
      </button>
    </>
  );
}
