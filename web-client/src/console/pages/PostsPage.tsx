import { useEffect, useState } from "preact/hooks";
import { MarkedText } from "../../parts/MarkedText";
import { Awaited } from "../../parts/Problem";
import { counted } from "../../parts/words";
import { request, useAnswer, useApi } from "../../protocol/api";
import type { IntentStatus, RankedPosts } from "../../protocol/types";
import { pathOf, percent, type StudyPage } from "../study";
import { HeldPosts, IntentPanel } from "./IntentPanel";

const POLL_MILLIS = 3000;
const POSTS_PER_PAGE = 25;

/** A study's posts, ranked by intent. */
export function PostsPage({ study }: StudyPage) {
  const path = pathOf(study);
  const [threshold, setThreshold] = useState(0.5);
  const [dragged, setDragged] = useState(threshold);
  const [page, setPage] = useState(1);
  const { value: status, reload } = useApi<IntentStatus>(`${path}/intent`, POLL_MILLIS);
  const { value: ranked, failure } = useAnswer(
    () => request<RankedPosts>("GET", `${path}/posts?threshold=${threshold}&page=${page}`),
    [threshold, page, status?.unscored, status?.labels],
  );
  useEffect(() => {
    const timer = setTimeout(() => setThreshold(dragged), 150);
    return () => clearTimeout(timer);
  }, [dragged]);
  if (!ranked || !status) {
    return <Awaited failure={failure} doing="Ranking the posts" />;
  }
  return (
    <>
      <IntentPanel path={path} status={status} onChange={reload} />
      <section class="card fields" aria-label="Things wanted">
        <label>
          Intent from a score of <b>{percent(dragged)}</b>: {ranked.above.toLocaleString("en")} of{" "}
          {counted(ranked.posts, "post")}
          <input
            type="range"
            min={0.05}
            max={0.95}
            step={0.05}
            value={dragged}
            onInput={(event) => setDragged(event.currentTarget.valueAsNumber)}
          />
        </label>
        <div class="opinions">
          {ranked.things.map(({ thing, posts }) => (
            <span key={thing} class="opinion" data-tone="feature" dir="auto">
              {thing} <b>{posts}</b>
            </span>
          ))}
        </div>
      </section>
      <section class="card fields" aria-label="Posts">
        <ul class="lines">
          {ranked.page.map(({ id, text, label, scored: { score, action, thing } }) => (
            <li key={id}>
              <span dir="auto">
                <MarkedText
                  text={text}
                  opinions={[{ feature: thing, words: action ? [action] : [], polarity: "none" }]}
                />
              </span>
              {label !== null && <small>settled: {label ? "intent" : "none"}</small>}
              <b>{percent(score)}</b>
            </li>
          ))}
        </ul>
        <div class="bar">
          <button type="button" class="button small" disabled={page === 1} onClick={() => setPage(page - 1)}>
            Higher
          </button>
          <button
            type="button"
            class="button small"
            disabled={page * POSTS_PER_PAGE >= ranked.posts}
            onClick={() => setPage(page + 1)}
          >
            Lower
          </button>
        </div>
      </section>
      <HeldPosts path={path} status={status} onChange={reload} />
    </>
  );
}
