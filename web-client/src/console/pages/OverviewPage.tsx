import { useState } from "preact/hooks";
import { Copyable } from "../../parts/Copyable";
import { LocalOnly } from "../../parts/LocalOnly";
import { Awaited } from "../../parts/Problem";
import { QrCode } from "../../parts/QrCode";
import { counted } from "../../parts/words";
import { useApi } from "../../protocol/api";
import type { Forecast, Quality } from "../../protocol/types";
import { fullLink, linkTo } from "../../route";
import { Figure } from "../Figure";
import { Progress } from "../Progress";
import { pathOf, percent, type StudyPage } from "../study";

const POLL_MILLIS = 5000;

export function OverviewPage({ study }: StudyPage) {
  const { value: quality, failure } = useApi<Quality>(`${pathOf(study)}/quality`, POLL_MILLIS);
  const [large, setLarge] = useState(false);
  const link = fullLink("s", study.code);
  const split = study.games.find(({ game }) => game === "opinion-match")?.split ?? 0;

  return (
    <>
      <section class="card share" data-large={large} aria-label="Share">
        <div class="fields">
          <h2>Bring players</h2>
          <p class="quiet">Anyone with this link can play, on a phone or a laptop, with no account.</p>
          <Copyable label="Link for players" text={link} />
          <LocalOnly />
          <div class="tools">
            <a class="button small" href={link} target="_blank" rel="noreferrer">
              Try it
            </a>
            <a class="button small" href={fullLink("host", study.code)} target="_blank" rel="noreferrer">
              Open a room
            </a>
            <button type="button" class="button small" aria-pressed={large} onClick={() => setLarge(!large)}>
              Large code
            </button>
          </div>
        </div>
        <QrCode text={link} />
      </section>
      <section class="card fields" aria-label="Progress">
        <h2>Progress</h2>
        <Progress study={study} />
        {split > 0 && <a href={linkTo("studies", study.name, "review")}>Decide {counted(split, "split passage")}</a>}
        {study.rows === 0 || study.kind === "posts" ? null : quality ? (
          <div class="figures">
            <Figure name="Players" value={quality.players.toLocaleString("en")}>
              {counted(quality.votes, "vote")} in OpinionMatch
            </Figure>
            <Figure name="Agreement" value={percent(quality.agreement)}>
              of pairs who read the same passage
            </Figure>
            <Remaining forecast={quality.forecast} />
          </div>
        ) : (
          <Awaited failure={failure} doing="Counting the votes" />
        )}
      </section>
    </>
  );
}

function Remaining({ forecast: { open, votes, minutes } }: { forecast: Forecast }) {
  return (
    <Figure
      name="Play still needed"
      value={minutes < 120 ? `${minutes} min` : `${Math.round(minutes / 60).toLocaleString("en")} h`}
    >
      {open === 0
        ? "No passage is open"
        : `in all: about ${counted(votes, "vote")} on ${counted(open, "open passage")}`}
    </Figure>
  );
}
