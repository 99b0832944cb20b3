import { GAMES } from "../games";
import { Awaited } from "../parts/Problem";
import { counted } from "../parts/words";
import { useOwn } from "../play/useOwn";
import type { Lessons } from "../protocol/types";

export function Taught() {
  const { value: lessons, failure } = useOwn<Lessons>("me/lessons");
  return (
    <section class="card fields">
      <h2>What you have taught the machine</h2>
      {!lessons ? (
        <Awaited failure={failure} doing="Looking" />
      ) : lessons.answers === 0 ? (
        <p>Nothing yet. It learns an answer of yours once other players have given it too, so look again later.</p>
      ) : (
        <>
          <p>
            It learns from <b>{counted(lessons.answers, "answer")}</b> of yours.{" "}
            {lessons.news > 0 && (
              <>
                You knew better than it did <b>{counted(lessons.news, "time")}</b>.
              </>
            )}
          </p>
          <ul class="lines taught">
            {lessons.examples.map(({ game, text, answers, isNews }) => {
              const Answer = GAMES[game]?.Answer;
              return (
                <li key={game + text}>
                  <p class="quote" dir="auto">
                    {text}
                  </p>
                  {answers.map(
                    (answer) => Answer && <Answer key={JSON.stringify(answer)} text={text} answer={answer} />,
                  )}
                  {isNews && <small>It had missed this</small>}
                </li>
              );
            })}
          </ul>
        </>
      )}
    </section>
  );
}
