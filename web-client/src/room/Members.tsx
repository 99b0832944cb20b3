import { Avatar } from "../parts/Avatar";
import { Report } from "../parts/Report";
import { Sheet } from "../parts/Sheet";
import { session } from "../play/session";
import type { Attendee, RoomState } from "../protocol/types";
import { isHost, RemoveButton } from "./hosting";

function factsOf(room: RoomState, { number, host, connected, watching }: Attendee): string {
  const facts = [number === room.you && "you", host && "host", watching && "watching", !connected && "away"];
  return facts.filter(Boolean).join(", ");
}

export function MemberList({
  room,
  members,
  onChoose,
}: {
  room: RoomState;
  members: Attendee[];
  onChoose(number: number): void;
}) {
  return members.length === 0 ? null : (
    <ul class="members" aria-label="In the room">
      {members.map((member) => (
        <li key={member.number}>
          <button type="button" onClick={() => onChoose(member.number)}>
            <Avatar name={member.name} />
            <span class="who">
              <b dir="auto">{member.name}</b> <small>{factsOf(room, member)}</small>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function MemberSheet({ room, member, onClose }: { room: RoomState; member: Attendee; onClose(): void }) {
  const other = member.number !== room.you;
  return (
    <Sheet title={member.name} onClose={onClose}>
      <p class="quiet">{factsOf(room, member)}</p>
      {other && (
        <Report
          label="Report this player"
          of="player"
          onReport={(reason) => session.send({ type: "report-member", member: member.number, reason })}
        />
      )}
      {other && isHost(room) && <RemoveButton room={room} member={member} />}
    </Sheet>
  );
}
