import { GAMES } from "../games";
import type { Overview } from "../protocol/types";

/** How much of each game's problems is settled, split and begun. */
export function Progress({ study }: { study: Overview }) {
  return (
    <>
      {study.games
        .filter(({ problems }) => problems > 0)
        .map(({ game, problems, played, settled, gold, split }) => {
          const share = (count: number) => ({ width: `${(100 * Math.max(0, count)) / Math.max(1, problems)}%` });
          const counts = Object.entries({ gold, split, begun: played - settled - split }).filter(
            ([, count]) => count > 0,
          );
          return (
            <div key={game}>
              <b>{GAMES[game]?.title}</b>{" "}
              <small>
                {settled.toLocaleString("en")} of {problems.toLocaleString("en")} settled
                {counts.map(([name, count]) => ` · ${count.toLocaleString("en")} ${name}`)}
              </small>
              <div class="stack">
                <span data-tone="positive" style={share(settled)} />
                <span data-tone="negative" style={share(split)} />
                <span data-tone="feature" style={share(played - settled - split)} />
              </div>
            </div>
          );
        })}
    </>
  );
}
