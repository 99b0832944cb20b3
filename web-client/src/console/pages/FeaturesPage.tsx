import { useState } from "preact/hooks";
import { Form } from "../../parts/Form";
import { Awaited, Problem } from "../../parts/Problem";
import { counted } from "../../parts/words";
import { useApi, useChange } from "../../protocol/api";
import type { Card, Naming } from "../../protocol/types";
import { pathOf, type StudyPage } from "../study";

export function FeaturesPage({ study }: StudyPage) {
  const path = `${pathOf(study)}/features`;
  const { value: cards, failure, reload } = useApi<Card[]>(path);
  const adding = useChange(reload);
  if (!cards) {
    return <Awaited failure={failure} doing="Looking" />;
  }

  return (
    <>
      <p class="quiet">FeatureGuess plays these, and the harvest and the insights are grouped by them.</p>
      <Form class="tools" onSubmit={(fields) => adding.send("POST", path, namingOf(fields))}>
        <input name="name" aria-label="A feature that is missing" placeholder="A feature that is missing" required />
        <button type="submit" class="button small" disabled={adding.sending}>
          Add
        </button>
      </Form>
      <Problem failure={adding.failure} />
      {cards.length > 0 && (
        <ul class="card lines">
          {cards.map((card) => (
            <Feature key={card.id} path={`${path}/${card.id}`} card={card} cards={cards} onChange={reload} />
          ))}
        </ul>
      )}
    </>
  );
}

function namingOf({ name = "", synonyms = "" }: Record<string, string>): Naming {
  return { name, synonyms: synonyms.split(",") };
}

function Feature({ path, card, cards, onChange }: { path: string; card: Card; cards: Card[]; onChange(): void }) {
  const [editing, setEditing] = useState(false);
  const { send, failure } = useChange(() => {
    setEditing(false);
    onChange();
  });
  const others = cards.filter((other) => other !== card).toSorted((one, other) => one.name.localeCompare(other.name));

  return (
    <li aria-label={card.name}>
      <span>
        {card.dropped ? <s>{card.name}</s> : <b>{card.name}</b>}{" "}
        <small>{[counted(card.mentions, "mention"), card.synonyms.join(", ")].filter(Boolean).join(" · ")}</small>
      </span>
      {card.dropped ? (
        <button type="button" class="link" onClick={() => send("POST", `${path}/restore`)}>
          Restore
        </button>
      ) : (
        <span class="tools">
          <button type="button" class="link" aria-expanded={editing} onClick={() => setEditing(!editing)}>
            Edit
          </button>
          <button type="button" class="link" onClick={() => send("DELETE", path)}>
            Drop
          </button>
        </span>
      )}
      {editing && (
        <div class="fields">
          <Form class="columns" onSubmit={(fields) => send("PATCH", path, namingOf(fields))}>
            <label>
              Name
              <input name="name" defaultValue={card.name} required />
            </label>
            <label>
              Synonyms, with commas
              <input name="synonyms" defaultValue={card.synonyms.join(", ")} />
            </label>
            <button type="submit" class="button small primary">
              Save
            </button>
          </Form>
          <Form class="columns" onSubmit={(fields) => send("POST", `${path}/merge`, fields)}>
            <label>
              Or merge it, for good, into
              <select name="into" required>
                <option value="">Choose one</option>
                {others.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
            <button type="submit" class="button small">
              Merge
            </button>
          </Form>
        </div>
      )}
      <Problem failure={failure} />
    </li>
  );
}
