import { seated } from "../../match/seats";
import type { Call, State } from "../../protocol/types";
import { CallChip, nameOf } from "./CallText";

/** Those of a seat that this player may see: its blind one, and then any that followed. */
export function callsOf({ view }: State, seat: number): Call[] {
  return view.moves.flatMap((move) =>
    move.seat === seat && move.action === "vote" && move.value ? [move.value as Call] : [],
  );
}

/** Everyone's blind call, and who then changed. */
export function Calls({ state, text }: { state: State; text: string }) {
  return (
    <ul class="camps" aria-label="Calls">
      {state.view.seats.map((_, seat) => {
        const [blind, last] = callsOf(state, seat);
        return (
          blind && (
            <li key={seat}>
              <CallChip text={text} call={blind} />
              <small dir="auto">
                {seat === state.view.you ? "You" : seated(state, seat).name}
                {last && last.intent !== blind.intent && `, then “${nameOf(last.intent)}”`}
              </small>
            </li>
          )
        );
      })}
    </ul>
  );
}
