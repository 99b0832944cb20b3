import { Avatar } from "../parts/Avatar";
import { allIdentities } from "../play/identities";
import { session, useSession } from "../play/session";

/** Lets people who share a device each play as themselves. */
export function PlayerMenu() {
  const { identity } = useSession();
  const others = allIdentities().filter((other) => other.secret !== identity?.secret);
  if (!identity && others.length === 0) {
    return null;
  }
  return (
    <details key={identity?.secret} class="players">
      <summary>
        <Avatar name={identity?.name ?? ""} />
        {identity?.name ?? "New player"}
      </summary>
      <div class="card">
        <small>Someone else’s turn?</small>
        {others.map((other) => (
          <button key={other.secret} type="button" class="button small" onClick={() => session.switchTo(other)}>
            {other.name}
          </button>
        ))}
        {identity && (
          <button type="button" class="button small" onClick={() => session.switchTo(null)}>
            Add a player
          </button>
        )}
      </div>
    </details>
  );
}
