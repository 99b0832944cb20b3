import { useState } from "preact/hooks";
import { GAMES } from "../games";
import { Check } from "../parts/Check";
import { Confirm } from "../parts/Confirm";
import { Tabs } from "../parts/Tabs";
import { counted } from "../parts/words";
import { session } from "../play/session";
import type { RoomState } from "../protocol/types";
import { RemoveButton } from "./hosting";

export function HostControls({ room }: { room: RoomState }) {
  const [game, setGame] = useState(room.game);
  const reported = room.members.filter(({ number, host }) => !host && room.reported.includes(number));
  const enough = room.members.filter(({ watching, connected }) => connected && !watching).length > 1;
  return (
    <>
      {room.stage === "playing" ? (
        <Confirm label="End it now" question="End every match?" onConfirm={() => session.send({ type: "stop" })} />
      ) : (
        <>
          {room.games.length > 1 && (
            <Tabs
              labels={Object.fromEntries(room.games.map((name) => [name, GAMES[name]?.title]))}
              chosen={game}
              onChoose={setGame}
            />
          )}
          <button
            type="button"
            class="button primary"
            disabled={!enough}
            onClick={() => session.send({ type: "start", game })}
          >
            {!enough ? "It takes two to start" : room.stage === "finished" && game === room.game ? "Rematch" : "Start"}
          </button>
        </>
      )}
      {reported.length > 0 && (
        // Folded away, since a whole class may be looking at this screen.
        <details>
          <summary>{counted(reported.length, "player")} reported</summary>
          <div class="tools">
            {reported.map((member) => (
              <RemoveButton key={member.number} room={room} member={member} />
            ))}
          </div>
        </details>
      )}
      <Check checked={room.locked} onChange={(locked) => session.send({ type: "lock", locked })}>
        Let nobody else in
      </Check>
    </>
  );
}
