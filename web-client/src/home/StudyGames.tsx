import { datesOf } from "../challenge/dates";
import { GAMES } from "../games";
import { PaidTask } from "../participant/PaidTask";
import { Icon } from "../parts/Icon";
import { counted, ordinal } from "../parts/words";
import { session } from "../play/session";
import { useOwn } from "../play/useOwn";
import { useApi } from "../protocol/api";
import type { Achievements, Billing, ChallengeView, Invitation } from "../protocol/types";
import { linkTo } from "../route";

/** All the ways to play one study. */
export function StudyGames({ study }: { study: Invitation }) {
  const bests = useOwn<Achievements>("me/profile").value?.bests;
  const { value: challenges } = useApi<Billing[]>(
    study.games.includes("feature-guess") ? `play/${study.code}/challenges` : null,
  );
  return (
    <section class="fields" data-returning={bests !== undefined}>
      <h2 dir="auto">{study.title}</h2>
      {study.prolific && <PaidTask study={study.code} />}
      <div class="games">
        {Object.entries(GAMES)
          .filter(([name]) => study.games.includes(name))
          .map(([name, game]) => {
            const best = bests?.find((made) => made.game === name);
            return (
              <article key={name} class="card game">
                <p class="teaser" aria-hidden="true">
                  <game.Teaser />
                </p>
                <h3>
                  {game.title} {best && <small>best {best.score.toLocaleString("en")}</small>}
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
            );
          })}
      </div>
      <div class="ways">
        {challenges?.map((challenge) => (
          <ChallengeLink key={challenge.key} study={study.code} challenge={challenge} />
        ))}
        {study.kind === "bookmarks" && (
          <a class="button toned" data-tone="words" href={linkTo("bookmarks")}>
            <b>Bookmarks</b> <small>Keep your own, and get new pages to read</small>
          </a>
        )}
        <a class="button" href={linkTo("host", study.code)}>
          <b>Play together</b> <small>Friends or a class</small>
        </a>
        <a class="button" href={linkTo("board", study.code)}>
          <b>Leaderboard</b> <small>Who leads today</small>
        </a>
      </div>
    </section>
  );
}

function ChallengeLink({ study, challenge }: { study: string; challenge: Billing }) {
  const { attempt, ranking } = useOwn<ChallengeView>(`play/${study}/challenges/${challenge.key}`).value ?? {};
  return (
    <a
      class={ranking?.you ? "button" : "button toned"}
      data-tone="feature"
      href={challenge.daily ? linkTo("c", study) : linkTo("c", study, challenge.key)}
    >
      <b dir="auto">{challenge.title}</b>{" "}
      <small>
        {ranking?.you
          ? `You are ${ordinal(ranking.you.place)} of ${ranking.players}`
          : attempt
            ? "Pick up where you left off"
            : `${datesOf(challenge)}${ranking?.players ? ` · ${counted(ranking.players, "player")}` : ""}`}
      </small>
    </a>
  );
}
