import { Icon } from "../parts/Icon";
import { counted } from "../parts/words";
import type { Achievements } from "../protocol/types";

/** `gained` is what the match just played has added. */
export function LevelBar({
  profile: { level, points, streak },
  gained = 0,
}: {
  profile: Achievements;
  gained?: number;
}) {
  const isNew = level.number > 1 && points - gained < level.from;
  return (
    <div class="level">
      <b>
        Level {level.number} {isNew && <mark data-tone="positive">new!</mark>}
      </b>
      {streak > 0 && (
        <span class="streak">
          <Icon name="streak" />
          {counted(streak, "day")}
        </span>
      )}
      <progress aria-label="To the next level" value={points - level.from} max={level.next - level.from} />
      <small>
        {counted(level.next - points, "point")} to level {level.number + 1}
      </small>
    </div>
  );
}
