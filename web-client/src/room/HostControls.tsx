import { useState } from "preact/hooks";
import { GAMES } from "../games";
import { Check } from "../parts/Check";
import { Confirm } from "../parts/Confirm";
import { Tabs } from "../parts/Tabs";
import { session } from "../play/session";
import type { RoomState } from "../protocol/types";

export function HostControls({ room }: { room: RoomState }) {
  const [game, setGame] = useState(room.game);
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
      <Check checked={room.locked} onChange={(locked) => session.send({ type: "lock", locked })}>
        Let nobody else in
      </Check>
    </>
  );
}
