import { partnerOf } from "../../match/partner";
import { Icon } from "../../parts/Icon";
import { MarkedText } from "../../parts/MarkedText";
import { counted } from "../../parts/words";
import type { Checked, Opinion, Reveal, State } from "../../protocol/types";
import { OpinionChip } from "./OpinionChip";
import { passageOf } from "./Passage";

const MOST_EARLIER_ANSWERS = 3;

function answersOf(reveal: Reveal, seat: number): Checked<Opinion>[] {
  const statement = reveal.verdict.statements.find((made) => made.seat === seat);
  return (statement?.answers ?? []) as Checked<Opinion>[];
}

export function headline(state: State, reveal: Reveal): string {
  const yours = answersOf(reveal, state.view.you);
  const theirs = answersOf(reveal, partnerOf(state).seat);
  if (yours.length === 0 || theirs.length === 0) {
    return "Nothing to compare";
  }
  const agreed = [...yours, ...theirs].map((checked) => checked.confirmedBy.length > 0);
  return agreed.every(Boolean) ? "Same hunch!" : agreed.some(Boolean) ? "Partly the same!" : "Different hunches";
}

/** The two readings side by side, and then the miner's and earlier players'. */
export function Comparison({ state, reveal }: { state: State; reveal: Reveal }) {
  const { text, mined, earlier } = passageOf(state);
  const partner = partnerOf(state);
  const sides = [
    { name: "You", seat: state.view.you },
    { name: partner.name, seat: partner.seat },
  ];
  const agreed = answersOf(reveal, state.view.you).filter((checked) => checked.confirmedBy.length > 0);
  return (
    <>
      <p class="card quote" dir="auto">
        <MarkedText text={text} opinions={agreed.map((checked) => checked.answer)} />
      </p>
      <div class="sides">
        {sides.map(({ name, seat }) => (
          <section key={seat}>
            <h2>{name}</h2>
            {answersOf(reveal, seat).map(({ answer, confirmedBy }) => (
              <div key={JSON.stringify(answer)} data-agreed={confirmedBy.length > 0}>
                <OpinionChip text={text} opinion={answer}>
                  {confirmedBy.length > 0 && (
                    <span class="tick" role="img" aria-label="agreed">
                      <Icon name="check" />
                    </span>
                  )}
                </OpinionChip>
              </div>
            ))}
            {answersOf(reveal, seat).length === 0 && (
              <p class="quiet">{state.view.moves.some((move) => move.seat === seat) ? "Skipped" : "Ran out of time"}</p>
            )}
          </section>
        ))}
      </div>
      {mined && partner.kind !== "house" && (
        <div class="others">
          <h2>The machine</h2>
          {mined.opinions.length === 0 && <span class="quiet">saw no opinion</span>}
          {mined.opinions.map((opinion) => (
            <OpinionChip key={JSON.stringify(opinion)} text={text} opinion={opinion} />
          ))}
        </div>
      )}
      {earlier && earlier.voters > 1 && (
        <div class="others">
          <h2>{counted(earlier.voters, "earlier player")}</h2>
          {earlier.counts.slice(0, MOST_EARLIER_ANSWERS).map(({ answer, givers }) => (
            <OpinionChip key={JSON.stringify(answer)} text={text} opinion={answer}>
              ×{givers}
            </OpinionChip>
          ))}
        </div>
      )}
    </>
  );
}
