import { Confirm } from "../parts/Confirm";
import { session } from "../play/session";
import type { Attendee, RoomState } from "../protocol/types";

export function ownIn(room: RoomState): Attendee | undefined {
  return room.members.find(({ number }) => number === room.you);
}

export function isHost(room: RoomState): boolean {
  return ownIn(room)?.host ?? false;
}

export function RemoveButton({ room, member: { number, name } }: { room: RoomState; member: Attendee }) {
  return (
    <Confirm
      label={`Remove ${name}${room.reported.includes(number) ? " (reported)" : ""}`}
      question={`Remove ${name} for good?`}
      onConfirm={() => session.send({ type: "remove", member: number })}
    />
  );
}
