import { PaidTask } from "../participant/PaidTask";
import { Board } from "../parts/Board";
import { Logo } from "../parts/Logo";
import { counted, ordinal } from "../parts/words";
import { session } from "../play/session";
import { useTune } from "../play/sound";
import { useOwn } from "../play/useOwn";
import { LevelBar } from "../profile/LevelBar";
import type { Achievements, Ranking, State } from "../protocol/types";
import { linkTo } from "../route";

/** `points` holds those of each segment whose reveal this page showed. */
export function End({ state, points }: { state: State; points: Map<number, number> }) {
  const { view } = state;
  const score = view.seats[view.you]?.score ?? 0;
  const { value: profile } = useOwn<Achievements>("me/profile");
  const { value: today } = useOwn<Ranking>(`play/${state.study}/leaderboard?period=day`);
  const best = profile?.bests.find(({ game }) => game === state.game);
  const won = [...points.values()].filter((earned) => earned > 0).length;
  const most = Math.max(1, ...points.values());
  useTune("end");
  return (
    <main class="screen end">
      <header class="bar">
        <Logo study={state.study} onClick={() => session.leaveTheEnd()} />
      </header>
      <Board centred>
        <h1>{best?.match === state.match && best.beaten > 0 ? "A new best!" : "That’s the match"}</h1>
        <PaidTask study={state.study} returning />
        <p class="card total">
          <strong>{score.toLocaleString("en")}</strong>
          <span>points{best && best.score > score && `; your best is ${best.score.toLocaleString("en")}`}</span>
        </p>
        <ol class="rounds" aria-label={`You scored in ${won} of ${counted(points.size, "round")}`}>
          {[...points].map(([round, earned]) => (
            <li key={round} style={{ "--share": earned / most, "--order": round }}>
              {earned}
            </li>
          ))}
        </ol>
        <div class="afterwards">
          {profile && <LevelBar profile={profile} gained={score} />}
          {today?.you && (
            <a href={linkTo("board", state.study)}>
              {" "}
              You are {ordinal(today.you.place)} of {today.players} today
            </a>
          )}
        </div>
      </Board>
      <div class="dock">
        <button type="button" class="button primary" onClick={() => session.play(state.study, state.game)}>
          Play again
        </button>
        <button type="button" class="link" onClick={() => session.leave()}>
          Choose another game
        </button>
      </div>
    </main>
  );
}
