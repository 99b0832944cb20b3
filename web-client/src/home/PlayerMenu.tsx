import { Avatar } from "../parts/Avatar";
import { Icon } from "../parts/Icon";
import { allIdentities } from "../play/identities";
import { session, useSession } from "../play/session";
import { useOwn } from "../play/useOwn";
import type { Achievements } from "../protocol/types";
import { linkTo } from "../route";

/** Lets people who share a device each play as themselves. */
export function PlayerMenu() {
  const { identity } = useSession();
  const { value: profile } = useOwn<Achievements>("me/profile");
  const others = allIdentities().filter((other) => other.secret !== identity?.secret);
  if (!identity && others.length === 0) {
    return <a href={linkTo("profile")}>Played before?</a>;
  }
  return (
    <details key={identity?.secret} class="players">
      <summary>
        <Avatar name={identity?.name ?? ""} />
        <span class="who">
          <b dir="auto">{identity?.name ?? "New player"}</b>
          {profile && (
            <small>
              Level {profile.level.number}
              {profile.streak > 1 && (
                <>
                  {" "}
                  · <Icon name="streak" />
                  {profile.streak} days
                </>
              )}
            </small>
          )}
        </span>
      </summary>
      <div class="card">
        <a class="button small primary" href={linkTo("profile")}>
          {identity ? "Your profile" : "Played before?"}
        </a>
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
