import type { Kind } from "../protocol/types";
import { Avatar } from "./Avatar";

export interface Standing {
  key: number | string;
  name: string;
  points: number;
  you: boolean;
  /** By default, it follows from the points. */
  place?: number;
  kind?: Kind;
  gained?: number;
  onChoose?: (() => void) | undefined;
}

export function Standings({ label, rows }: { label: string; rows: Standing[] }) {
  const most = Math.max(1, ...rows.map(({ points }) => points));
  return (
    <ol class="standings" aria-label={label}>
      {[...rows]
        .sort((a, b) => b.points - a.points)
        .map(({ key, name, points, you, kind, gained, onChoose, ...row }, index) => {
          const place = row.place ?? 1 + rows.filter((other) => other.points > points).length;
          const who = `${name}${you ? " (you)" : ""}`;
          return (
            <li key={key} data-you={you} style={{ "--share": points / most, "--order": Math.min(index, 12) }}>
              <b class="place" data-place={points > 0 && place}>
                {place}
              </b>
              <Avatar name={name} kind={kind} />
              {onChoose ? (
                <button type="button" class="bare name" dir="auto" onClick={onChoose}>
                  {who}
                </button>
              ) : (
                <span class="name" dir="auto">
                  {who}
                </span>
              )}
              {gained ? <small>+{gained}</small> : null}
              <b>{points.toLocaleString("en")}</b>
            </li>
          );
        })}
    </ol>
  );
}
