import { session, useSession } from "../play/session";
import { ownIn } from "../room/hosting";

/** In place of the controls, for someone with no seat. */
export function Watching() {
  const { room } = useSession();
  return room && ownIn(room)?.watching ? (
    <div class="bar">
      <p class="prompt">You’re watching</p>
      <button type="button" class="button small" onClick={() => session.send({ type: "watch", watching: false })}>
        Take a seat
      </button>
    </div>
  ) : (
    <p class="prompt waiting">You’re in from the next round</p>
  );
}
