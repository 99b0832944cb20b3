import { useState } from "preact/hooks";
import { Awaited } from "../parts/Problem";
import { request, useAnswer } from "../protocol/api";
import type { Library, OwnPage } from "../protocol/types";
import { BookmarkFiles } from "./BookmarkFiles";
import { BookmarkSheet } from "./BookmarkSheet";
import { PageLink } from "./PageLink";

const PER_PAGE = 30;

export function Mine({ secret }: { secret: string }) {
  const [query, setQuery] = useState({ search: "", order: "interest", page: 1 });
  const [editing, setEditing] = useState<OwnPage | "new">();
  const { value: library, failure } = useAnswer(() => {
    const parameters = new URLSearchParams({ ...query, page: String(query.page) });
    return request<Library>("GET", `me/bookmarks?${parameters}`, undefined, secret);
  }, [query]);
  const reload = () => setQuery((latest) => ({ ...latest }));
  const turnTo = (page: number) => {
    setQuery({ ...query, page });
    scrollTo(0, 0);
  };

  return (
    <>
      <BookmarkFiles secret={secret} canExport={Boolean(library?.all)} onImported={reload}>
        <button type="button" class="button small primary" onClick={() => setEditing("new")}>
          Add a page
        </button>
      </BookmarkFiles>
      {!library ? (
        <Awaited failure={failure} doing="Looking" />
      ) : library.all === 0 ? (
        <p class="card">
          Import the bookmark file of your browser, Pinboard or Delicious. A bookmark is private unless you, or its
          file, say otherwise.
        </p>
      ) : (
        <>
          <div class="finder">
            <input
              type="search"
              aria-label="Search your bookmarks"
              placeholder="Search"
              value={query.search}
              onInput={(event) => setQuery({ ...query, search: event.currentTarget.value, page: 1 })}
            />
            <select
              aria-label="Order"
              value={query.order}
              onChange={(event) => setQuery({ ...query, order: event.currentTarget.value, page: 1 })}
            >
              <option value="interest">Interest</option>
              <option value="newest">Newest</option>
            </select>
          </div>
          {library.found === 0 && <p role="status">Nothing matches.</p>}
          <ul class="fields" aria-label="Your bookmarks">
            {library.page.map((kept) => (
              <Entry key={kept.id} kept={kept} onEdit={() => setEditing(kept)} />
            ))}
          </ul>
          {(library.found > PER_PAGE || query.page > 1) && (
            <div class="bar">
              <button
                type="button"
                class="button small"
                disabled={query.page === 1}
                onClick={() => turnTo(query.page - 1)}
              >
                Back
              </button>
              <button
                type="button"
                class="button small"
                disabled={query.page * PER_PAGE >= library.found}
                onClick={() => turnTo(query.page + 1)}
              >
                More
              </button>
            </div>
          )}
        </>
      )}
      {editing && (
        <BookmarkSheet
          secret={secret}
          kept={editing === "new" ? undefined : editing}
          onClose={() => {
            setEditing(undefined);
            reload();
          }}
        />
      )}
    </>
  );
}

function Entry({ kept, onEdit }: { kept: OwnPage; onEdit(): void }) {
  return (
    <li class="card bookmark">
      <PageLink {...kept} />
      {kept.note && (
        <p class="note" dir="auto">
          {kept.note}
        </p>
      )}
      <div class="opinions">
        {kept.tags.map((tag) => {
          const subjective = kept.subjective.includes(tag);
          return (
            <span key={tag} class="opinion" data-tone={subjective ? "feature" : "none"} dir="auto">
              {subjective && (
                <span role="img" aria-label="Subjective:">
                  ★
                </span>
              )}
              {tag}
            </span>
          );
        })}
      </div>
      <div class="tools">
        <button type="button" class="button small" onClick={onEdit}>
          Edit
        </button>
        <small>{kept.shared ? "Shared" : "Private"}</small>
      </div>
    </li>
  );
}
