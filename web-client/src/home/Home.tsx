import { useEffect } from "preact/hooks";
import { Logo } from "../parts/Logo";
import { useApi } from "../protocol/api";
import type { Invitation } from "../protocol/types";
import { JoinForm } from "../room/JoinForm";
import { linkTo, rememberHome } from "../route";
import { PlayerMenu } from "./PlayerMenu";
import { StudyGames } from "./StudyGames";

const READINGS = { reviews: "a review", features: "a review", posts: "a post", bookmarks: "a page" };

/** The listed studies, or the one whose link has this code. */
export function Home({ code }: { code: string | undefined }) {
  const { value, failure, reload } = useApi<Invitation[] | Invitation>(
    code ? `play/${encodeURIComponent(code)}` : "play",
  );
  const studies = value && [value].flat();
  useEffect(() => rememberHome(code), [code]);
  return (
    <main class="page home">
      <header class="bar">
        <Logo />
        <PlayerMenu />
      </header>
      <h1>
        Can you read {READINGS[studies?.[0]?.kind ?? "reviews"]} <mark data-tone="feature">like a stranger</mark> does?
      </h1>
      <div class="lead">
        <p>Three minutes. No sign-up, no waiting.</p>
        <JoinForm />
      </div>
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
        <p>Your answers are kept for research, without your name.</p>
        <nav aria-label="More">
          <a href={linkTo("me")}>Your data</a>
          <a href={linkTo("class")}>For teachers</a>
          <a href={linkTo("studies")}>For researchers</a>
        </nav>
      </footer>
    </main>
  );
}
