import { useState } from "preact/hooks";
import { counted } from "../parts/words";
import type { FeatureInsight, Insights } from "../protocol/types";
import { ExcerptList } from "./ExcerptList";
import { FeatureRow, mentionsOf } from "./FeatureRow";
import { LexiconView } from "./LexiconView";
import type { Source } from "./source";

const PAGE_OF_FEATURES = 25;
const ORDERS = { "Most mentioned": undefined, "Most complaints": "negative", "Most praise": "positive" } as const;
type Order = keyof typeof ORDERS;

function countOf(feature: FeatureInsight, order: Order): number {
  return mentionsOf({
    ...feature,
    bars: feature.bars.filter(({ polarity }) => polarity === (ORDERS[order] ?? polarity)),
  });
}

/** What the reviews say, feature by feature. The insights page and the report both draw it. */
export function Picture({ insights, source }: { insights: Insights; source: Source }) {
  const [view, setView] = useState<"Features" | "Lexicon">("Features");
  const [typed, setTyped] = useState("");
  const search = typed.trim().toLowerCase();
  return (
    <>
      <div class="tools searching">
        <input
          type="search"
          aria-label="Search"
          placeholder={view === "Features" ? "Search features and passages" : "Search features and words"}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        {(["Features", "Lexicon"] as const).map((each) => (
          <button
            key={each}
            type="button"
            class="button small"
            aria-pressed={view === each}
            onClick={() => setView(each)}
          >
            {each}
          </button>
        ))}
      </div>
      {view === "Features" ? (
        <Features insights={insights} source={source} search={search} />
      ) : (
        <LexiconView source={source} search={search} />
      )}
    </>
  );
}

function Features({ insights, source, search }: { insights: Insights; source: Source; search: string }) {
  const [shown, setShown] = useState(PAGE_OF_FEATURES);
  const [order, setOrder] = useState<Order>("Most mentioned");
  const named = insights.features.filter(({ name }) => name).sort((a, b) => countOf(b, order) - countOf(a, order));
  const found = named.filter(({ name, synonyms }) => [name, ...synonyms].some((each) => each.includes(search)));
  const unnamed = search ? [] : insights.features.filter(({ name }) => !name);
  const most = Math.max(1, ...named.map(mentionsOf));
  return (
    <>
      <p class="legend quiet">
        <span>
          {counted(insights.opinions, "opinion")}
          {insights.verified > 0 && `, ${insights.verified.toLocaleString("en")} verified by people`}
        </span>
        <select aria-label="Order" value={order} onChange={(event) => setOrder(event.currentTarget.value as Order)}>
          {Object.keys(ORDERS).map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
        <span class="keys">
          <span>
            <i data-tone="positive" /> praise
          </span>
          <span>
            <i data-tone="neutral" /> neutral
          </span>
          <span>
            <i data-tone="negative" /> complaint
          </span>
          {insights.verified > 0 && (
            <span>
              <i data-tone="none" data-verified="true" /> verified
            </span>
          )}
        </span>
      </p>
      {found.length + unnamed.length > 0 && (
        <section class="card ranking" aria-label="Features">
          {found.slice(0, shown).map((feature) => (
            <FeatureRow key={feature.name} feature={feature} most={most} source={source} />
          ))}
          {found.length > shown && (
            <button type="button" class="link" onClick={() => setShown(shown + PAGE_OF_FEATURES)}>
              Show more features
            </button>
          )}
          {unnamed.map((feature) => (
            <FeatureRow key="" feature={feature} most={Math.max(most, mentionsOf(feature))} source={source} />
          ))}
        </section>
      )}
      {search && (
        <section class="card" aria-label="Passages">
          <ExcerptList key={search} source={source} filter={{ search }} />
        </section>
      )}
    </>
  );
}
