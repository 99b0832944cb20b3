import { Logo } from "../parts/Logo";
import { Awaited } from "../parts/Problem";
import { session } from "../play/session";
import { useApi } from "../protocol/api";
import type { Invitation, Queue } from "../protocol/types";

/** The study's own consent page, which stands between a player and the game that they asked for. */
export function Consent({ asked: { study, game } }: { asked: Queue }) {
  const { value: invitation, failure } = useApi<Invitation>(`play/${encodeURIComponent(study)}`);
  return (
    <main class="screen">
      <header class="bar">
        <Logo />
      </header>
      <div class="board">
        <h1>Before you play</h1>
        {invitation ? (
          <p class="card consent" dir="auto">
            {invitation.consent}
          </p>
        ) : (
          <Awaited failure={failure} doing="One moment" />
        )}
        <small>You can stop at any time, and see or erase your answers under “Your data”.</small>
      </div>
      <div class="dock">
        <button
          type="button"
          class="button primary"
          disabled={!invitation}
          onClick={() => session.play(study, game, true)}
        >
          I agree
        </button>
        <button type="button" class="link" onClick={() => session.leave()}>
          No, thanks
        </button>
      </div>
    </main>
  );
}
