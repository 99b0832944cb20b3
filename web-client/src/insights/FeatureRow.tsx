import { useState } from "preact/hooks";
import { Icon } from "../parts/Icon";
import { POLARITY_NAMES } from "../parts/words";
import type { FeatureInsight } from "../protocol/types";
import { ExcerptList } from "./ExcerptList";
import { PhraseChip } from "./PhraseChip";
import { type Filter, nameOf, type Source } from "./source";

const ORDER = ["positive", "neutral", "negative"] as const;

export function mentionsOf({ bars }: FeatureInsight): number {
  return bars.reduce((sum, bar) => sum + bar.mentions, 0);
}

/** One feature's bars, which open onto its words and passages. */
export function FeatureRow({ feature, most, source }: { feature: FeatureInsight; most: number; source: Source }) {
  const [filter, setFilter] = useState<Filter>();
  const all = { feature: feature.name, search: "" };
  const bars = ORDER.flatMap((polarity) => feature.bars.filter((bar) => bar.polarity === polarity));
  return (
    <article class="insight" aria-label={nameOf(feature.name)}>
      <header>
        <button type="button" class="name" aria-expanded={!!filter} onClick={() => setFilter(filter ? undefined : all)}>
          <b>{nameOf(feature.name)}</b> <small>{mentionsOf(feature).toLocaleString("en")}</small>
        </button>
        <div class="bars">
          {bars.map(({ polarity, mentions, verified }) => (
            <button
              key={polarity}
              type="button"
              data-tone={polarity}
              title={`${mentions} ${polarity}, ${verified} verified`}
              style={{ width: `${(100 * mentions) / most}%` }}
              onClick={() => setFilter({ ...all, polarity })}
            >
              <Icon name={polarity} />
              {verified > 0 && <i data-verified="true" style={{ width: `${(100 * verified) / mentions}%` }} />}
            </button>
          ))}
        </div>
      </header>
      {filter && (
        <div class="detail">
          {feature.synonyms.length > 0 && <small>Also called {feature.synonyms.join(", ")}</small>}
          <div class="tools">
            <button type="button" class="button small" aria-pressed={!filter.polarity} onClick={() => setFilter(all)}>
              All
            </button>
            {bars.map(({ polarity, mentions }) => (
              <button
                key={polarity}
                type="button"
                class="button small"
                aria-pressed={filter.polarity === polarity}
                onClick={() => setFilter({ ...all, polarity })}
              >
                <Icon name={polarity} /> {POLARITY_NAMES[polarity]} {mentions.toLocaleString("en")}
              </button>
            ))}
          </div>
          <div class="opinions">
            {feature.phrases
              .filter(({ polarity }) => polarity === (filter.polarity ?? polarity))
              .map(({ text, polarity, mentions, verified }) => (
                <PhraseChip
                  key={polarity + text}
                  text={text}
                  polarity={polarity}
                  count={mentions}
                  verified={verified > 0}
                  chosen={filter.search === text}
                  onChoose={() => setFilter({ ...filter, search: filter.search === text ? "" : text })}
                />
              ))}
          </div>
          <ExcerptList key={JSON.stringify(filter)} source={source} filter={filter} />
        </div>
      )}
    </article>
  );
}
