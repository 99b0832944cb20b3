import { GAMES } from "../games";
import { PaidTask } from "../participant/PaidTask";
import { Icon } from "../parts/Icon";
import { Logo } from "../parts/Logo";
import { session, useSession } from "../play/session";
import { useApi } from "../protocol/api";
import type { Invitation } from "../protocol/types";
import { linkTo } from "../route";
import { PlayerMenu } from "./PlayerMenu";

/** The listed studies, or the one whose link has this code. */
export function Home({ code }: { code: string | undefined }) {
  const { value, failure, reload } = useApi<Invitation[] | Invitation>(
    code ? `play/${encodeURIComponent(code)}` : "play",
  );
  const studies = value && [value].flat();
  return (
    <main class="page home">
      <header class="bar">
        <Logo />
        <PlayerMenu />
      </header>
      <h1>
        Can you read a review <mark data-tone="feature">like a stranger</mark> does?
      </h1>
      <p class="lead">Three-minute games for two. No sign-up, no waiting.</p>
      {failure && (
        <p class="card" role="alert">
          {failure.message}{" "}
          <button type="button" class="link" onClick={reload}>
            Try again
          </button>
        </p>
      )}
      {studies?.length === 0 && <p class="card">Nothing is listed here. Ask your researcher for a link.</p>}
      {studies?.map((study) => (
        <StudyGames key={study.code} study={study} />
      ))}
      <footer>
        <span>
          Your answers are kept for research, without your name. <a href={linkTo("me")}>Your data</a>
        </span>
        <a href={linkTo("studies")}>For researchers</a>
      </footer>
    </main>
  );
}

function StudyGames({ study }: { study: Invitation }) {
  const best = useSession().identity?.best;
  return (
    <section>
      <h2>{study.title}</h2>
      {study.prolific && <PaidTask study={study.code} />}
      <div class="games">
        {Object.entries(GAMES)
          .filter(([name]) => study.games.includes(name))
          .map(([name, game]) => (
            <article key={name} class="card game">
              <p class="teaser" aria-hidden="true">
                <game.Teaser />
              </p>
              <h3>
                {game.title} {best?.[name] && <small>best {best[name]}</small>}
              </h3>
              <p>{game.pitch}</p>
              <button
                type="button"
                class="button primary"
                aria-label={`Play ${game.title}`}
                onClick={() => session.play(study.code, name)}
              >
                Play <Icon name="arrow" />
              </button>
            </article>
          ))}
      </div>
    </section>
  );
}
