import { useState } from "preact/hooks";
import { Awaited } from "../parts/Problem";
import { counted } from "../parts/words";
import { useAnswer } from "../protocol/api";
import type { LexiconLine } from "../protocol/types";
import { PhraseChip } from "./PhraseChip";
import type { Source } from "./source";

const PAGE_OF_FEATURES = 15;
const FIRST_WORDS = 20;

/** Which way each word goes for each feature, and on a tap, why. */
export function LexiconView({ source, search }: { source: Source; search: string }) {
  const { value, failure } = useAnswer(() => source.lexicon(), [source]);
  const [shown, setShown] = useState(PAGE_OF_FEATURES);
  if (!value) {
    return <Awaited failure={failure} doing="Growing the lexicon" />;
  }
  const byFeature = new Map<string, LexiconLine[]>();
  for (const line of value.filter(({ feature, word }) => feature.includes(search) || word.startsWith(search))) {
    byFeature.set(line.feature, [...(byFeature.get(line.feature) ?? []), line]);
  }
  const groups = [...byFeature].sort(([, one], [, other]) => other.length - one.length);
  return (
    <section class="card ranking" aria-label="Lexicon">
      <p class="quiet">
        {groups.length
          ? "One word can praise one feature and fault another. Choose a word to see why it is here."
          : "No word is listed."}
      </p>
      {groups.slice(0, shown).map(([feature, lines]) => (
        <Entries key={feature} feature={feature} lines={lines} />
      ))}
      {groups.length > shown && (
        <button type="button" class="link" onClick={() => setShown(shown + PAGE_OF_FEATURES)}>
          Show more features
        </button>
      )}
    </section>
  );
}

function Entries({ feature, lines }: { feature: string; lines: LexiconLine[] }) {
  const [word, setWord] = useState("");
  const [all, setAll] = useState(false);
  const chosen = lines.find((line) => line.word === word);
  return (
    <article class="insight entries" aria-label={feature}>
      <b>{feature}</b>
      <div class="opinions">
        {lines
          .filter((line, index) => all || index < FIRST_WORDS || line.verified)
          .map((line) => (
            <PhraseChip
              key={line.word}
              text={line.word}
              polarity={line.polarity}
              count={0}
              verified={line.verified}
              chosen={line === chosen}
              onChoose={() => setWord(line === chosen ? "" : line.word)}
            />
          ))}
        {!all && lines.length > FIRST_WORDS && (
          <button type="button" class="link" onClick={() => setAll(true)}>
            All {lines.length}
          </button>
        )}
      </div>
      {chosen && (
        <p role="status">
          <b>{chosen.word}</b> is {chosen.polarity}: {chosen.reason}. It was seen with this feature{" "}
          {counted(chosen.together, "time")}.
        </p>
      )}
    </article>
  );
}
