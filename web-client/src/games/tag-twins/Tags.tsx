import { seated } from "../../match/seats";
import type { State } from "../../protocol/types";

export function tagsOf({ view }: State, seat: number): string[] {
  return view.moves.flatMap((move) => (move.seat === seat && move.action === "tag" ? [move.value as string] : []));
}

export function TagChip({ tag, own = false }: { tag: string; own?: boolean }) {
  return (
    <span class="opinion" data-tone={own ? "words" : "feature"} dir="auto">
      {tag}
    </span>
  );
}

/** Each seat's tags, the others' first, and at the reveal its call. */
export function Tags({ state }: { state: State }) {
  const { you, seats, moves } = state.view;
  const order = [...seats.keys()].sort((one, other) => Number(one === you) - Number(other === you));
  return (
    <ul class="traded" aria-live="polite" aria-label="Tags">
      {order.map((seat) => {
        const tags = tagsOf(state, seat);
        const call = moves.find((move) => move.seat === seat && move.action === "call");
        return (
          <li key={seat}>
            <small dir="auto">
              {seat === you ? "You" : seated(state, seat).name}
              {call && (call.value === null ? " has called" : ` called “${call.value ? "same" : "different"}”`)}
            </small>
            <div class="opinions">
              {tags.map((tag, index) => (
                <TagChip key={index} tag={tag} own={seat === you} />
              ))}
              {tags.length === 0 && <span class="quiet">No tags{state.view.reveal ? "" : " yet"}</span>}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
