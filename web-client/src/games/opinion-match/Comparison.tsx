import type { ComponentChildren } from "preact";
import { isGroup, othersOf, seated } from "../../match/seats";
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
  const { you, seats } = state.view;
  const { solvers, statements } = reveal.verdict;
  if (isGroup(state) && !solvers.includes(you)) {
    return solvers.length > 0 ? `${solvers.length} of ${seats.length} agreed` : "All different";
  }
  const answered = statements.filter(({ answers }) => answers.length > 0);
  if (answered.length < 2) {
    return "Nothing to compare";
  }
  const agreed = answered
    .filter(({ seat }) => !isGroup(state) || seat === you)
    .flatMap(({ answers }) => answers.map((checked) => checked.confirmedBy.length > 0));
  const differing = othersOf(state)[0]?.kind === "house" ? "The house disagrees" : "Different hunches";
  return agreed.every(Boolean) ? "Same hunch!" : agreed.some(Boolean) ? "Partly the same!" : differing;
}

/** The players' readings, and then the miner's and earlier players'. */
export function Comparison({ state, reveal, children }: { state: State; reveal: Reveal; children: ComponentChildren }) {
  const { text, mined, earlier } = passageOf(state);
  const { you } = state.view;
  const agreed = answersOf(
    reveal,
    isGroup(state) && !reveal.verdict.solvers.includes(you) ? (reveal.verdict.solvers[0] ?? you) : you,
  ).filter((checked) => checked.confirmedBy.length > 0);
  return (
    <>
      <p class="card quote" dir="auto">
        <MarkedText text={text} opinions={agreed.map((checked) => checked.answer)} />
      </p>
      {isGroup(state) ? (
        <Camps state={state} reveal={reveal} text={text} />
      ) : (
        <Sides state={state} reveal={reveal} text={text} />
      )}
      {children}
      {othersOf(state)[0]?.kind === "house" && agreed.length < answersOf(reveal, you).length && (
        <p class="lesson">
          The house may be the one who is wrong. Your answer is kept, and teaches it once other people agree.
        </p>
      )}
      {mined && othersOf(state)[0]?.kind !== "house" && (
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

interface Props {
  state: State;
  reveal: Reveal;
  text: string;
}

/** Two readings, side by side. */
function Sides({ state, reveal, text }: Props) {
  return (
    <div class="sides">
      {[{ name: "You", seat: state.view.you }, ...othersOf(state)].map(({ name, seat }) => (
        <section key={seat}>
          <h2 dir="auto">{name}</h2>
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
  );
}

/** Each opinion of a group once, with who held it. */
function Camps({ state, reveal, text }: Props) {
  const camps = new Map<string, { opinion: Opinion; seats: number[] }>();
  for (const seat of [state.view.you, ...state.view.seats.keys()]) {
    const counts = new Map<string, number>();
    for (const { answer, confirmedBy } of answersOf(reveal, seat)) {
      const seats = [seat, ...confirmedBy].sort();
      const camp = `${answer.polarity} ${seats}`;
      counts.set(camp, (counts.get(camp) ?? 0) + 1);
      const key = `${camp} ${counts.get(camp)}`;
      camps.set(key, camps.get(key) ?? { opinion: answer, seats });
    }
  }
  return (
    <ul class="camps">
      {[...camps]
        .sort(([, a], [, b]) => b.seats.length - a.seats.length)
        .map(([key, { opinion, seats }]) => (
          <li key={key} data-agreed={seats.length > 1}>
            <OpinionChip text={text} opinion={opinion} />
            <small dir="auto">
              {seats.map((seat) => (seat === state.view.you ? "You" : seated(state, seat).name)).join(", ")}
            </small>
          </li>
        ))}
    </ul>
  );
}
