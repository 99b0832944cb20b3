import { useState } from "preact/hooks";
import { GAMES } from "../games";
import { counted } from "../parts/words";
import { request } from "../protocol/api";
import type { Overview, Totals } from "../protocol/types";
import { linkTo } from "../route";

export function StudyList({ studies, onChange }: { studies: Overview[]; onChange(): void }) {
  return (
    <>
      <h1>Studies</h1>
      <p class="quiet">
        Add one with <code>hunch import reviews.csv --study NAME</code>
      </p>
      <div class="studies">
        {studies.map((study) => (
          <StudyCard key={study.name} study={study} onChange={onChange} />
        ))}
      </div>
    </>
  );
}

function StudyCard({ study, onChange }: { study: Overview; onChange(): void }) {
  const [problem, setProblem] = useState("");
  const link = new URL(linkTo("s", study.code), location.href).href;
  async function setListed(listed: boolean) {
    const { failure } = await request("PATCH", `studies/${encodeURIComponent(study.name)}`, { listed });
    setProblem(failure?.message ?? "");
    onChange();
  }
  return (
    <article class="card study" aria-label={study.name}>
      <h2>{study.title}</h2>
      <small>
        {study.name} · {counted(study.rows, "row")}
        {study.rehearsal && " · rehearsal"}
      </small>
      {study.games.map((totals) => (
        <Progress key={totals.game} totals={totals} />
      ))}
      <p>
        <small>Link for players</small>
        <br />
        <a href={link}>{link}</a>
      </p>
      <label class="choice">
        <input type="checkbox" checked={study.listed} onChange={(event) => setListed(event.currentTarget.checked)} />
        List on the home page
      </label>
      {problem && <p class="problem">{problem}</p>}
      <div class="tools">
        <a class="button primary" href={linkTo("studies", study.name, "insights")}>
          Insights
        </a>
        <a class="button" href={linkTo("studies", study.name, "harvest")}>
          See the harvest
        </a>
      </div>
    </article>
  );
}

function Progress({ totals: { game, problems, played, settled } }: { totals: Totals }) {
  const share = (count: number) => `${(100 * count) / Math.max(1, problems)}%`;
  return (
    <div>
      <b>{GAMES[game]?.title}</b>{" "}
      <small>
        {played.toLocaleString("en")} of {problems.toLocaleString("en")} played, {settled.toLocaleString("en")} settled
      </small>
      <div class="stack">
        <span data-tone="positive" style={{ width: share(settled) }} />
        <span data-tone="feature" style={{ width: share(played - settled) }} />
      </div>
    </div>
  );
}
