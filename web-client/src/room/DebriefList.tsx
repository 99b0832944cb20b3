import { GAMES } from "../games";
import { Icon } from "../parts/Icon";
import { Awaited } from "../parts/Problem";
import { useOwn } from "../play/useOwn";
import type { Debrief } from "../protocol/types";

/** What was said about each word or passage, with no names, hardest first. */
export function DebriefList({ code }: { code: string }) {
  const { value: debrief, failure } = useOwn<Debrief>(`rooms/${code}/debrief`);
  const game = debrief && GAMES[debrief.game];
  if (!game) {
    return <Awaited failure={failure} doing="Gathering the answers" />;
  }
  return (
    <>
      <div class="bar">
        <small>{debrief.problems.length ? "Hardest first. A tick marks what worked." : "No round was finished."}</small>
        <button type="button" class="button small" onClick={() => print()}>
          Print
        </button>
      </div>
      <div class="debrief">
        {debrief.problems.map(({ text, played, passed, answers }) => (
          <article key={text} class="card" aria-label={text}>
            <h2 dir="auto" data-long={text.length > 30}>
              {text}
            </h2>
            <small>
              Won {passed} of {played}
            </small>
            <ul>
              {answers.map(({ answer, givers, support }) => (
                <li key={JSON.stringify(answer)}>
                  <game.Answer text={text} answer={answer} /> {givers > 1 && <small>×{givers}</small>}{" "}
                  {support > 0 && (
                    <span role="img" aria-label="worked">
                      <Icon name="check" />
                    </span>
                  )}
                </li>
              ))}
            </ul>
          </article>
        ))}
      </div>
    </>
  );
}
