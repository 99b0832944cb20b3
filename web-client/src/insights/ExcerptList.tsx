import { useState } from "preact/hooks";
import { MarkedText } from "../parts/MarkedText";
import { Awaited } from "../parts/Problem";
import { counted } from "../parts/words";
import { useAnswer } from "../protocol/api";
import { type Filter, nameOf, type Source } from "./source";

const FIRST_PAGE = 6;
const MOST_EXCERPTS = 1000;

export function ExcerptList({ source, filter }: { source: Source; filter: Filter }) {
  const [most, setMost] = useState(FIRST_PAGE);
  const { value, failure } = useAnswer(() => source.excerpts(filter, most), [source, most]);
  if (!value) {
    return <Awaited failure={failure} doing="Looking" />;
  }
  return (
    <div class="excerpts">
      <small>{counted(value.total, "passage")}</small>
      {value.excerpts.map(({ id, topic, text, opinion, verified }, index) => (
        <blockquote key={index} data-verified={verified}>
          <p dir="auto">
            <MarkedText text={text} opinions={[opinion]} />
          </p>
          <small>
            {filter.feature === undefined && `${nameOf(topic)} · `}
            {opinion.polarity} · {verified ? <b>✓ verified</b> : "mined"}
            {!verified && opinion.confidence !== null && `, ${Math.round(100 * opinion.confidence)}% sure`} · row {id}
          </small>
        </blockquote>
      ))}
      {value.total > value.excerpts.length && most < MOST_EXCERPTS && (
        <button type="button" class="link" onClick={() => setMost(Math.min(MOST_EXCERPTS, most * 4))}>
          Show more passages
        </button>
      )}
    </div>
  );
}
