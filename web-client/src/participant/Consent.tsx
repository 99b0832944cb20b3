import { Board } from "../parts/Board";
import { Logo } from "../parts/Logo";
import { Awaited } from "../parts/Problem";
import { useApi } from "../protocol/api";
import type { Invitation } from "../protocol/types";

/** The study's own consent page, which stands between a player and what they asked to play. */
export function Consent({ study, onAgree, onDecline }: { study: string; onAgree(): void; onDecline(): void }) {
  const { value: invitation, failure } = useApi<Invitation>(`play/${encodeURIComponent(study)}`);
  return (
    <main class="screen">
      <header class="bar">
        <Logo />
      </header>
      <Board>
        <h1>Before you play</h1>
        {invitation ? (
          <p class="card consent" dir="auto">
            {invitation.consent}
          </p>
        ) : (
          <Awaited failure={failure} doing="One moment" />
        )}
        <small>You can stop at any time, and see or erase your answers under “Your data”.</small>
      </Board>
      <div class="dock">
        <button type="button" class="button primary" disabled={!invitation} onClick={onAgree}>
          I agree
        </button>
        <button type="button" class="link" onClick={onDecline}>
          No, thanks
        </button>
      </div>
    </main>
  );
}
