import { awaited, isGroup } from "../../match/seats";
import { Watching } from "../../match/Watching";
import { Board } from "../../parts/Board";
import { TypeBox } from "../../parts/TypeBox";
import { useMove } from "../../play/useMove";
import type { State } from "../../protocol/types";
import { PageCard } from "./PageCard";
import { Tags } from "./Tags";

export function Tagging({ state }: { state: State }) {
  const { view } = state;
  const { send } = useMove(state);
  const [page] = view.inputs;
  const heard = view.moves.some((move) => move.seat !== view.you && move.action === "tag");

  return (
    <>
      <Board>
        {view.segment === 1 && view.moves.every((move) => move.seat !== view.you) && (
          <p class="lesson">
            {isGroup(state) ? "Does everyone have this page?" : "Does your partner have this page?"} Trade tags to find
            out. Words of the title are barred.
          </p>
        )}
        {page && <PageCard label="Your page" page={page} />}
        <Tags state={state} />
      </Board>
      <div class="dock">
        {view.you < 0 ? (
          <Watching />
        ) : view.actions.length === 0 ? (
          <p class="prompt waiting" role="status">
            Waiting for {awaited(state)}
          </p>
        ) : (
          <>
            {view.actions.includes("tag") && (
              <TypeBox label="Tag your page" verb="Tag" onSend={(tag) => send("tag", tag)} />
            )}
            {view.actions.includes("call") && heard ? (
              <div class="row">
                <button type="button" class="button toned" data-tone="negative" onClick={() => send("call", false)}>
                  Different
                </button>
                <button type="button" class="button toned" data-tone="positive" onClick={() => send("call", true)}>
                  Same page
                </button>
              </div>
            ) : (
              <button type="button" class="link" onClick={() => send("pass")}>
                Skip this one
              </button>
            )}
          </>
        )}
      </div>
    </>
  );
}
