import { useState } from "preact/hooks";
import { Avatar } from "../parts/Avatar";
import { Awaited, Problem } from "../parts/Problem";
import { Sheet } from "../parts/Sheet";
import { counted } from "../parts/words";
import { useApi, useChange } from "../protocol/api";
import type { SharedPage, Sharer } from "../protocol/types";
import { PageLink } from "./PageLink";

export function People({ secret }: { secret: string }) {
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState<Sharer>();
  const {
    value: people,
    failure,
    reload,
  } = useApi<Sharer[]>(`me/people?search=${encodeURIComponent(search)}`, undefined, secret);
  const change = useChange(reload);
  return (
    <>
      <input
        type="search"
        aria-label="Find people"
        placeholder="Find by nickname"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <Problem failure={change.failure} />
      {!people ? (
        <Awaited failure={failure} doing="Looking" />
      ) : people.length === 0 ? (
        <p class="card">Nobody {search ? "of that name" : "else"} shares bookmarks here yet.</p>
      ) : (
        <ul class="card sharers" aria-label="People">
          {people.map((person) => (
            <li key={person.id} class="bar">
              <Avatar name={person.name} />
              <button type="button" class="bare who" onClick={() => setShown(person)}>
                <b dir="auto">{person.name}</b>
                <small>See {counted(person.bookmarks, "page")}</small>
              </button>
              <button
                type="button"
                class={person.followed ? "button small" : "button small primary"}
                onClick={() => change.send(person.followed ? "DELETE" : "POST", `me/follows/${person.id}`, {}, secret)}
              >
                {person.followed ? "Unfollow" : "Follow"}
              </button>
            </li>
          ))}
        </ul>
      )}
      {shown && <TheirPages person={shown} secret={secret} onClose={() => setShown(undefined)} />}
    </>
  );
}

function TheirPages({ person, secret, onClose }: { person: Sharer; secret: string; onClose(): void }) {
  const { value: pages, failure } = useApi<SharedPage[]>(`me/people/${person.id}/bookmarks`, undefined, secret);
  return (
    <Sheet title={person.name} onClose={onClose}>
      {!pages && <Awaited failure={failure} doing="Looking" />}
      {pages?.map((page) => (
        <PageLink key={page.address} {...page} />
      ))}
    </Sheet>
  );
}
