import { useEffect, useRef } from "preact/hooks";
import { GAMES } from "../games";
import { Board } from "../parts/Board";
import { Logo } from "../parts/Logo";
import { TimeBar } from "../parts/TimeBar";
import { session, useSession } from "../play/session";
import { useTune } from "../play/sound";

export function Lobby() {
  const { place, wanted } = useSession();
  const waiting = place.type === "queued" || place.type === "offer" ? place : null;
  const game = GAMES[waiting?.game ?? (wanted?.message.type === "queue" ? wanted.message.game : "")];
  const offer = place.type === "offer" ? place : null;
  const asked = offer !== null && !offer.ready;
  const ready = useRef<HTMLButtonElement>(null);
  useTune(asked ? "round" : null, asked);
  useEffect(() => ready.current?.focus(), [asked]);
  return (
    <main class="screen lobby">
      <header class="bar">
        <Logo />
      </header>
      <Board centred>
        <span class="venn" data-searching={!offer} aria-hidden="true" />
        <h1 aria-live="assertive">{offer ? "Partner found!" : "Finding a partner"}</h1>
        <TimeBar key={waiting?.type} countdown={waiting?.countdown ?? null} calm={!asked} />
        <p class="quiet">
          {offer ? "The match starts when all are ready." : "If nobody comes, a replay or the house steps in."}
        </p>
        {game && (
          <div class="card rules">
            <p class="teaser">
              <game.Teaser />
            </p>
            <p>{game.pitch}</p>
          </div>
        )}
      </Board>
      <div class="dock">
        {asked && (
          <button ref={ready} type="button" class="button primary" onClick={() => session.send({ type: "ready" })}>
            I’m ready
          </button>
        )}
        {offer?.ready && <p class="prompt waiting">Waiting for your partner</p>}
        <button type="button" class="link" onClick={() => session.leave()}>
          Cancel
        </button>
      </div>
    </main>
  );
}
