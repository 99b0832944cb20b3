import { useState } from "preact/hooks";
import { Sheet } from "../parts/Sheet";
import { Standings } from "../parts/Standings";
import { counted } from "../parts/words";
import { session } from "../play/session";
import { request } from "../protocol/api";
import type { Ranking } from "../protocol/types";

/** The best, and the player's own place if it is further down. Tapping a name offers to report it. */
export function RankingList({ study, ranking: { top, you, players } }: { study: string; ranking: Ranking }) {
  const [chosen, setChosen] = useState<string>();
  const ranks = you && !top.some((rank) => rank.you) ? [...top, you] : top;
  async function report() {
    setChosen(undefined);
    const { failure } = await request("POST", `play/${study}/reports`, { name: chosen }, await session.secret());
    session.tell(failure?.message ?? "Reported. Thank you.");
  }
  return (
    <>
      <h2>{counted(players, "player")}</h2>
      <Standings
        label="Ranking"
        rows={ranks.map((rank, key) => ({ ...rank, key, onChoose: rank.you ? undefined : () => setChosen(rank.name) }))}
      />
      {chosen && (
        <Sheet title={chosen} onClose={() => setChosen(undefined)}>
          <button type="button" class="button small" onClick={report}>
            Report this name
          </button>
        </Sheet>
      )}
    </>
  );
}
