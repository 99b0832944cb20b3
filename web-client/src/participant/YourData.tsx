import { useState } from "preact/hooks";
import { Confirm } from "../parts/Confirm";
import { Logo } from "../parts/Logo";
import { Awaited, Problem } from "../parts/Problem";
import { counted } from "../parts/words";
import type { Identity } from "../play/identities";
import { session, useSession } from "../play/session";
import { request, useAnswer, useChange } from "../protocol/api";
import type { InStudy, PlayerData } from "../protocol/types";
import { linkTo } from "../route";

const ROUNDS_SHOWN = 50;

/** Where a player sees, downloads and erases what is stored about them. */
export function YourData() {
  const { identity } = useSession();
  const [erased, setErased] = useState(false);
  return (
    <main class="page">
      <header class="bar">
        <Logo />
      </header>
      <h1>Your data</h1>
      {identity ? (
        <Stored key={identity.secret} identity={identity} onErased={() => setErased(true)} />
      ) : (
        <p class="card" role="status">
          {erased ? "Your nickname, answers, moves and bookmarks are erased." : "Nothing is stored about you."}
        </p>
      )}
    </main>
  );
}

function Stored({ identity: { secret }, onErased }: { identity: Identity; onErased(): void }) {
  const { value: data, failure } = useAnswer(() => request<PlayerData>("GET", "me", undefined, secret), []);
  const erasing = useChange(() => {
    onErased();
    session.forget();
  });
  if (!data) {
    return <Awaited failure={failure} doing="Looking" />;
  }

  function erase() {
    // A socket that came back with the erased secret would be given a new player.
    session.disconnect();
    void erasing.send("DELETE", "me", undefined, secret);
  }

  return (
    <>
      <p>
        You play as <b>{data.name}</b>. Researchers get your answers under a pseudonym, a different one in each study.
      </p>
      {data.studies.map((study) => (
        <Study key={study.pseudonym} study={study} />
      ))}
      {data.bookmarks.length > 0 && (
        <a href={linkTo("bookmarks", "mine")}>{counted(data.bookmarks.length, "bookmark")}</a>
      )}
      <div class="tools">
        <a
          class="button small"
          href={`data:application/json,${encodeURIComponent(JSON.stringify(data))}`}
          download="hunch-data.json"
        >
          Download it all
        </a>
        <Confirm label="Erase my data" question="Erase it all, for good?" onConfirm={erase} />
      </div>
      <small>
        Erasing cannot reach what researchers have already downloaded. If Prolific is to pay you, wait until it has.
      </small>
      <Problem failure={erasing.failure} />
    </>
  );
}

function Study({ study: { title, pseudonym, participation, rounds } }: { study: InStudy }) {
  const facts = [
    `Pseudonym ${pseudonym}`,
    participation?.consented && `consented on ${new Date(participation.consented).toLocaleDateString()}`,
    participation?.prolific && `Prolific id ${participation.prolific.participant}`,
  ];
  return (
    <section class="card fields">
      <h2>{title}</h2>
      <small>{facts.filter(Boolean).join(" · ")}</small>
      <details>
        <summary>{counted(rounds.length, "round")}</summary>
        <ul class="lines">
          {rounds.slice(-ROUNDS_SHOWN).map(({ finished, shown, moves }, index) => (
            <li key={index}>
              <span dir="auto">{shown.join(", ")}</span>
              <small>
                {counted(moves.length, "move")}, {new Date(finished).toLocaleString()}
              </small>
            </li>
          ))}
        </ul>
      </details>
    </section>
  );
}
