import { useEffect } from "preact/hooks";
import { session, useSession } from "./session";

const NOTICE_MILLIS = 6000;

/** What the player must know about the connection, and the server's last word of refusal. */
export function Notices() {
  const { link, notice, place, room, wanted } = useSession();
  useEffect(() => {
    const timer = setTimeout(() => session.tell(null), NOTICE_MILLIS);
    return () => clearTimeout(timer);
  }, [notice]);
  const seated = place.type === "state" && place.view.stage !== "over";
  return (
    <div class="notices" role="alert">
      {link === "lost" && (seated || room || wanted) && (
        <p class="notice">Reconnecting…{seated && " Your seat is kept for a minute."}</p>
      )}
      {link === "replaced" && (
        <p class="notice">
          Hunch is open in another tab.
          <button type="button" class="button small" onClick={() => session.connect()}>
            Play here
          </button>
        </p>
      )}
      {seated && place.stalled && <p class="notice">The server cannot save just now. Play goes on when it can.</p>}
      {notice && <p class="notice refusal">{notice.text}</p>}
    </div>
  );
}
