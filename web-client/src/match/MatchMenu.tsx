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
  const { segment } = state.view;
  const people = othersOf(state).filter(({ kind }) => kind !== "house");
  const report = (seat: number | null) => (reason: Reason) => session.send({ type: "report", segment, reason, seat });
  function skip() {
    session.leave("skip");
    session.play(state.study, state.game);
  }
  return (
    <Sheet title={room ? `Room ${room.code}` : state.title} onClose={onClose}>
      <SoundSwitch />
      {room && <WatchSwitch room={room} />}
      <Report key={segment} label="Report this round" of="problem" onReport={report(null)} />
      {people.map(({ seat, name, inSentence }) => (
        <Report key={`${seat} ${name}`} label={`Report ${inSentence}`} of="player" onReport={report(seat)} />
      ))}
      <div class="tools">
        {room && isHost(room) && (
          <>
            {room.members
              .filter(({ host }) => !host)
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
