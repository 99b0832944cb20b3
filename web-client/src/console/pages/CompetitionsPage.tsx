import { datesOf } from "../../challenge/dates";
import { Confirm } from "../../parts/Confirm";
import { Copyable } from "../../parts/Copyable";
import { Form } from "../../parts/Form";
import { Awaited, Problem } from "../../parts/Problem";
import { Standings } from "../../parts/Standings";
import { counted } from "../../parts/words";
import { useApi, useChange } from "../../protocol/api";
import type { Competition } from "../../protocol/types";
import { fullLink } from "../../route";
import { pathOf, type StudyPage } from "../study";

const POLL_MILLIS = 10_000;

export function CompetitionsPage({ study }: StudyPage) {
  const path = `${pathOf(study)}/competitions`;
  const { value: competitions, failure, reload } = useApi<Competition[]>(path, POLL_MILLIS);
  const change = useChange(reload);
  const today = new Date().toISOString().slice(0, 10);
  const features = study.games.find(({ game }) => game === "feature-guess")?.problems ?? 0;
  return (
    <>
      <Form
        class="card fields"
        onSubmit={(fields) => change.send("POST", path, { ...fields, features: Number(fields.features) })}
      >
        <h2>New competition</h2>
        <p class="quiet">
          Like the daily challenge: everyone guesses the same features from the same hints, once. Days are UTC’s.
        </p>
        <div class="columns">
          <label>
            Title
            <input name="title" required maxLength={64} />
          </label>
          <label>
            Features
            <input name="features" type="number" required min={1} max={30} defaultValue={Math.min(10, features)} />
          </label>
          <label>
            First day
            <input name="opens" type="date" required defaultValue={today} />
          </label>
          <label>
            Last day
            <input name="closes" type="date" required min={today} />
          </label>
        </div>
        <Problem failure={change.failure} />
        <button type="submit" class="button primary" disabled={change.sending}>
          Set it up
        </button>
      </Form>
      {!competitions && <Awaited failure={failure} doing="Looking" />}
      {competitions?.map(({ challenge, ranking }) => (
        <article key={challenge.key} class="card fields" aria-label={challenge.title}>
          <h2 dir="auto">{challenge.title}</h2>
          <small>
            {datesOf(challenge)} · {challenge.open ? "open" : "not open"} · {counted(challenge.features, "feature")} ·{" "}
            {ranking.players} finished
          </small>
          <Copyable label="Link to the competition" text={fullLink("c", study.code, challenge.key)} />
          {ranking.players > 0 && (
            <Standings label="Ranking" rows={ranking.top.map((rank, key) => ({ ...rank, key }))} />
          )}
          <div class="tools">
            <Confirm
              label="Delete"
              question="Delete it, with its ranking?"
              onConfirm={() => change.send("DELETE", `${path}/${challenge.key}`)}
            />
          </div>
        </article>
      ))}
    </>
  );
}
