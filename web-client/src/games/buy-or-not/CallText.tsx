import { Icon } from "../../parts/Icon";
import { slice } from "../../parts/MarkedText";
import type { Call } from "../../protocol/types";

export function nameOf(intent: boolean): string {
  return intent ? "Wants to buy" : "Doesn’t";
}

export function CallChip({ text, call: { intent, action, thing } }: { text: string; call: Call }) {
  const marks = [action, thing].flatMap((span) => (span ? slice(text, span) : [])).join(" … ");
  return (
    <span class="opinion" data-tone={intent ? "positive" : "none"}>
      <Icon name={intent ? "check" : "none"} />
      <span class="says">
        <b>{nameOf(intent)}</b> {marks && `“${marks}”`}
      </span>
    </span>
  );
}
