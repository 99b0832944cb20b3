import { Check } from "../parts/Check";
import { session } from "../play/session";
import type { RoomState } from "../protocol/types";
import { ownIn } from "./hosting";

export function WatchSwitch({ room }: { room: RoomState }) {
  return (
    <Check checked={ownIn(room)?.watching ?? false} onChange={(watching) => session.send({ type: "watch", watching })}>
      Just watch
    </Check>
  );
}
