import type { Kind } from "../protocol/types";
import { Icon } from "./Icon";

const MOUTHS = ["M13 24q7 8 14 0", "M14 26q7 3 13-3", "M15 24h10q0 6-5 6t-5-6", "M14 25q3 3 6 0 3 3 6 0"];

/** A face drawn from the name, or the sign of a stand-in. */
export function Avatar({ name, kind = "live" }: { name: string; kind?: Kind | undefined }) {
  if (kind !== "live") {
    return (
      <span class="avatar stand-in">
        <Icon name={kind} />
      </span>
    );
  }
  const hash = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 7);
  return (
    <svg class="avatar" viewBox="0 0 40 40" style={{ "--hue": (hash * 137) % 360 }} aria-hidden="true">
      <path d={`M14 15v3M26 15v3${MOUTHS[hash % MOUTHS.length]}`} />
    </svg>
  );
}
