import { Awaited, Problem } from "../parts/Problem";
import { useApi, useChange } from "../protocol/api";
import type { Suggestion } from "../protocol/types";
import { linkTo } from "../route";
import { PageLink } from "./PageLink";

export function ForYou({ secret }: { secret: string }) {
  const { value: suggestions, failure, reload } = useApi<Suggestion[]>("me/recommendations", undefined, secret);
  const change = useChange(reload);
  if (!suggestions) {
    return <Awaited failure={failure} doing="Looking" />;
  }
  return (
    <>
      <p class="quiet">
        {suggestions.length === 0
          ? "Nobody has shared a page that is new to you."
          : "What you save here stays private."}{" "}
        <a href={linkTo("bookmarks", "mine")}>Add or import your own</a>
      </p>
      <Problem failure={change.failure} />
      <ul class="fields" aria-label="Recommended">
        {suggestions.map(({ address, title, reason }) => (
          <li key={address} class="card bookmark">
            <PageLink address={address} title={title} />
            <p class="reason" dir="auto">
              {reason}
            </p>
            <div class="tools">
              <button
                type="button"
                class="button small primary"
                onClick={() => change.send("POST", "me/bookmarks", { address, title }, secret)}
              >
                Save
              </button>
              <button
                type="button"
                class="link"
                onClick={() => change.send("POST", "me/dismissals", { address }, secret)}
              >
                Not for me
              </button>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
