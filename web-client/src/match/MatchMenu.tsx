import { useState } from "preact/hooks";
import { Confirm } from "../parts/Confirm";
import { Report } from "../parts/Report";
import { Sheet } from "../parts/Sheet";
import { SoundSwitch } from "../play/SoundSwitch";
import { session, useSession } from "../play/session";
import type { Reason, State } from "../protocol/types";
import { isHost, RemoveButton } from "../room/hosting";
import { WatchSwitch } from "../room/WatchSwitch";
import { othersOf } from "./seats";

/** All that a player may want in a match besides playing it. */
export function MatchMenu({ state, onClose }: { state: State; onClose(): void }) {
  const { room } = useSession();
  // A report is about the round that the menu was opened in, though play goes on behind it.
  const [opened] = useState(state);
  const { segment } = opened.view;
  const people = othersOf(opened).filter(({ kind }) => kind !== "house");
  const report = (seat: number | null) => (reason: Reason) => session.send({ type: "report", segment, reason, seat });
  function skip() {
    session.leave("skip");
    session.play(state.study, state.game);
  }
  return (
    <Sheet title={room ? `Room ${room.code}` : state.title} onClose={onClose}>
      <SoundSwitch />
      {room && <WatchSwitch room={room} />}
      <Report label="Report this round" of="problem" onReport={report(null)} />
      {people.map(({ seat, inSentence }) => (
        <Report key={seat} label={`Report ${inSentence}`} of="player" onReport={report(seat)} />
      ))}
      <div class="tools">
        {room && isHost(room) && (
          <>
            {room.members
              .filter(({ host, connected, watching }) => !host && (connected || !watching))
              .map((member) => (
                <RemoveButton key={member.number} room={room} member={member} />
              ))}
            <Confirm
              label="End the match"
              question="End it for everyone?"
              onConfirm={() => session.send({ type: "stop" })}
            />
          </>
        )}
        {!room && people.some(({ kind }) => kind === "live") && (
          <button type="button" class="button small" onClick={skip}>
            Skip this partner
          </button>
        )}
        <button type="button" class="button small toned" data-tone="negative" onClick={() => session.leave()}>
          {room ? "Leave the room" : "Leave the match"}
        </button>
      </div>
    </Sheet>
  );
}
