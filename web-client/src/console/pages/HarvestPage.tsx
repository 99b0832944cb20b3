import { useState } from "preact/hooks";
import { Icon } from "../../parts/Icon";
import { MarkedText } from "../../parts/MarkedText";
import { Awaited } from "../../parts/Problem";
import { counted, LEAD_INS, POLARITY_NAMES } from "../../parts/words";
import { useApi } from "../../protocol/api";
import type { FeatureHarvest, Harvest } from "../../protocol/types";
import { linkTo } from "../../route";
import { pathOf, percent, type StudyPage } from "../study";

const PAGE_OF_FEATURES = 40;
const POLARITIES = ["positive", "neutral", "negative"] as const;

export function HarvestPage({ study }: StudyPage) {
  const path = pathOf(study);
  const { value: harvest, failure, reload } = useApi<Harvest>(`${path}/harvest`);
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState(PAGE_OF_FEATURES);
  const found = harvest?.features.filter((feature) => nameOf(feature).includes(search.trim().toLowerCase())) ?? [];
  const most = (harvest?.features ?? []).reduce(
    (top, feature) => Math.max(top, acceptedOf(feature) + feature.pending),
    1,
  );
  return (
    <>
      {!harvest && <Awaited failure={failure} doing="Counting the votes" />}
      {harvest && (
        <>
          <p class="quiet">
            An opinion is accepted once {harvest.passageThreshold} people have given it and it is 90% certain, and a
            hint once {harvest.hintThreshold} have. Dashed ones are agreed but still pending; exports leave them out.
          </p>
          <div class="tools">
            <input
              type="search"
              aria-label="Find a feature"
              placeholder="Find a feature"
              onInput={(event) => setSearch(event.currentTarget.value)}
            />
            <button type="button" class="button small" onClick={reload}>
              <Icon name="replay" /> Refresh
            </button>
          </div>
          {harvest.features.length === 0 && (
            <p class="card">
              No two people have agreed on anything yet. Share <a href={linkTo("s", study.code)}>the link to play</a>.
            </p>
          )}
          {harvest.features.length > 0 && found.length === 0 && <p class="quiet">No feature has that name.</p>}
          {found.slice(0, shown).map((feature) => (
            <Feature key={nameOf(feature)} feature={feature} most={most} />
          ))}
          {found.length > shown && (
            <button type="button" class="button" onClick={() => setShown(shown + PAGE_OF_FEATURES)}>
              Show more features
            </button>
          )}
        </>
      )}
    </>
  );
}

function nameOf(feature: FeatureHarvest): string {
  return feature.name ?? "(not named)";
}

function acceptedOf({ accepted }: FeatureHarvest): number {
  return accepted.positive + accepted.neutral + accepted.negative;
}

function Feature({ feature, most }: { feature: FeatureHarvest; most: number }) {
  const { accepted, pending, words, passages, hints } = feature;
  const total = acceptedOf(feature) + pending;
  const counts = [
    ...POLARITIES.map((polarity) => accepted[polarity] && `${accepted[polarity]} ${polarity}`),
    pending && `${pending} pending`,
    hints.length && counted(hints.length, "hint"),
  ];
  return (
    <article class="card harvested" aria-label={nameOf(feature)}>
      <header>
        <h2>{nameOf(feature)}</h2>
        <small>{counts.filter(Boolean).join(" · ")}</small>
        <div class="stack">
          {POLARITIES.map((polarity) => (
            <span key={polarity} data-tone={polarity} style={{ width: `${(100 * accepted[polarity]) / most}%` }} />
          ))}
          <span data-tone="none" style={{ width: `${(100 * pending) / most}%` }} />
        </div>
      </header>
      <div class="opinions">
        {words.map(({ text, polarity, passages, accepted }) => (
          <span key={polarity + text} class="opinion" data-tone={polarity} data-pending={!accepted}>
            <span role="img" aria-label={POLARITY_NAMES[polarity]}>
              <Icon name={polarity} />
            </span>
            <span class="says">{text}</span>
            {passages > 1 && <small>×{passages}</small>}
          </span>
        ))}
        {hints.map(({ hint: { hint, frame, polarity }, accepted }) => (
          <span key={frame + hint} class="opinion" data-tone={polarity} data-pending={!accepted}>
            <small>{LEAD_INS[frame] || "Hint:"}</small>
            <span class="says">{hint}</span>
          </span>
        ))}
      </div>
      {total > 0 && (
        <details open={total <= 2}>
          <summary>
            {passages.length < total && `${passages.length} of `}
            {counted(total, "passage")}
          </summary>
          {passages.map(({ text, opinion, accepted, gold }, index) => (
            <blockquote key={index} data-pending={!accepted}>
              <p dir="auto">
                <MarkedText text={text} opinions={[opinion]} />
              </p>
              <small>
                {opinion.polarity} ·{" "}
                {gold ? "gold" : `support ${opinion.support}, ${percent(opinion.confidence)} certain`}
              </small>
            </blockquote>
          ))}
        </details>
      )}
    </article>
  );
}
