import { useState } from "preact/hooks";
import { Awaited, Problem } from "../../parts/Problem";
import { counted } from "../../parts/words";
import { useApi, useChange } from "../../protocol/api";
import type { BlindRule, Quality, Weighing } from "../../protocol/types";
import { Figure } from "../Figure";
import { pathOf, percent, type StudyPage } from "../study";

const PAGE_OF_PLAYERS = 10;
const RULES: Record<BlindRule, string> = {
  "first-word": "always marking the first word",
  "longest-word": "always marking the longest word",
  "no-opinion": "always saying “no opinion”",
  unnamed: "always praising an unnamed feature",
  blanket: "marking as much as is allowed",
};

export function QualityPage({ study }: StudyPage) {
  const path = pathOf(study);
  const { value: quality, failure, reload } = useApi<Quality>(`${path}/quality`);
  if (!quality) {
    return <Awaited failure={failure} doing="Weighing the votes" />;
  }

  const [blind] = quality.blind;
  return (
    <>
      <Threshold path={path} quality={quality} onChange={reload} />
      <section class="card fields" aria-label="Agreement">
        <h2>Agreement</h2>
        <div class="figures">
          <Figure name="Krippendorff’s α" value={quality.alpha?.toFixed(2) ?? "–"}>
            on the polarity of {counted(quality.units, "marked feature")}
          </Figure>
          <Figure name="Cohen’s κ" value={quality.kappa?.toFixed(2) ?? "–"}>
            between the first two votes
          </Figure>
          <Figure name="Players agree" value={percent(quality.agreement)}>
            of the time
          </Figure>
          <Figure name="Without reading" value={percent(blind?.wins)}>
            {blind ? `by the best rule: ${RULES[blind.rule]}` : "no votes to try it on yet"}
          </Figure>
        </div>
      </section>
      <Players path={path} quality={quality} />
    </>
  );
}

function Threshold({ path, quality, onChange }: { path: string; quality: Quality; onChange(): void }) {
  const [tau, setTau] = useState(quality.tau);
  const { send, sending, failure } = useChange(onChange);
  const cut = quality.cuts.find((each) => each.tau === tau);

  return (
    <section class="card fields" aria-label="Threshold">
      <h2>How many must agree</h2>
      <label>
        τ = <b>{tau}</b>, in OpinionMatch
        <input
          type="range"
          min={1}
          max={quality.cuts.length}
          value={tau}
          onInput={(event) => setTau(event.currentTarget.valueAsNumber)}
        />
      </label>
      <div class="figures" aria-live="polite">
        <Figure name="Answers" value={cut?.confident.answers.toLocaleString("en") ?? "–"}>
          {cut?.plain.answers.toLocaleString("en")} by the plain count
        </Figure>
        <Figure name="Estimated precision" value={percent(cut?.confident.precision)}>
          {percent(cut?.plain.precision)} by the plain count
        </Figure>
      </div>
      <small>
        An answer needs support of τ and 90% confidence. The plain count asks for support alone, and counts cheaters
        too. Gold answers are in neither figure.
      </small>
      <Problem failure={failure} />
      {tau !== quality.tau && (
        <button type="button" class="button primary" disabled={sending} onClick={() => send("PATCH", path, { tau })}>
          Use τ = {tau} for play and exports
        </button>
      )}
    </section>
  );
}

function Players({ path, quality }: { path: string; quality: Quality }) {
  const { value: players = [] } = useApi<Weighing[]>(`${path}/players`);
  const [shown, setShown] = useState(PAGE_OF_PLAYERS);
  return (
    <section class="card fields" aria-label="Players">
      <h2>Players</h2>
      <p class="quiet">
        {quality.spotted.toLocaleString("en")} of {counted(quality.players, "player")} spotted as not reading. They play
        on against replays, and add nothing.
      </p>
      {players.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>Least reliable first</th>
              <th>Finds a right answer</th>
              <th>Gives a wrong one</th>
            </tr>
          </thead>
          <tbody>
            {players.slice(0, shown).map(({ player, finds, errs, spotted }) => (
              <tr key={player}>
                <td>
                  {player} {spotted && <mark data-tone="negative">spotted</mark>}
                </td>
                <td>{percent(finds)}</td>
                <td>{percent(errs)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {players.length > shown && (
        <button type="button" class="link" onClick={() => setShown(5 * shown)}>
          Show more players
        </button>
      )}
    </section>
  );
}
