import { useState } from "preact/hooks";
import { Confirm } from "../../parts/Confirm";
import { Copyable } from "../../parts/Copyable";
import { Form } from "../../parts/Form";
import { Problem } from "../../parts/Problem";
import { useApi, useChange } from "../../protocol/api";
import type { Profile, Researcher, Secret, Token } from "../../protocol/types";
import { fullLink } from "../../route";

export function AccountPage({ profile }: { profile: Profile }) {
  return (
    <>
      <h1>{profile.name}</h1>
      <Tokens />
      {profile.operator && <Researchers />}
    </>
  );
}

/** A list to which adding gives a secret, which is shown until the next change. */
function useIssued<T>(path: string) {
  const { value: all = [], failure: unread, reload } = useApi<T[]>(path);
  const [secret, setSecret] = useState<string>();
  const { send, sending, failure } = useChange<Partial<Secret>>((issued) => {
    setSecret(issued.secret);
    reload();
  });
  return {
    all,
    secret,
    sending,
    failure: failure ?? unread,
    add: (fields: Record<string, string>) => send("POST", path, fields),
    remove: (key: string) => send("DELETE", `${path}/${encodeURIComponent(key)}`),
  };
}

function Tokens() {
  const { all, secret, sending, failure, add, remove } = useIssued<Token>("tokens");
  return (
    <section class="card fields" aria-label="Tokens">
      <h2>Tokens</h2>
      <p class="quiet">
        A token lets a script do all that you can. Commands read it from <code>HUNCH_TOKEN</code>.
      </p>
      <ul class="lines">
        {all.map(({ id, label, created }) => (
          <li key={id}>
            <span>
              <b>{label}</b> <small>{new Date(created).toLocaleDateString()}</small>
            </span>
            <Confirm label="Revoke" question="Stop it working?" onConfirm={() => remove(id)} />
          </li>
        ))}
      </ul>
      <Form class="tools" onSubmit={add}>
        <input name="name" aria-label="What the token is for" placeholder="What it is for" required />
        <button type="submit" class="button small" disabled={sending}>
          Make a token
        </button>
      </Form>
      <Problem failure={failure} />
      {secret && <p role="status">Copy it now: it is not shown again.</p>}
      {secret && <Copyable label="New token" text={secret} />}
    </section>
  );
}

function Researchers() {
  const { all, secret, sending, failure, add, remove } = useIssued<Researcher>("accounts");
  return (
    <section class="card fields" aria-label="Researchers">
      <h2>Researchers</h2>
      <p class="quiet">
        Each sees only their own studies and those shared with them. To reset a password, lock the researcher out and
        invite them again.
      </p>
      <ul class="lines">
        {all.map(({ name, operator, active }) => (
          <li key={name}>
            <span>
              <b>{name}</b> <small>{operator ? "operator" : !active && "cannot sign in yet"}</small>
            </span>
            {!operator && <Confirm label="Lock out" question="Their studies stay." onConfirm={() => remove(name)} />}
          </li>
        ))}
      </ul>
      <Form class="tools" onSubmit={add}>
        <input name="name" aria-label="Researcher to invite" placeholder="Their name" required />
        <button type="submit" class="button small" disabled={sending}>
          Invite
        </button>
      </Form>
      <Problem failure={failure} />
      {secret && <p role="status">Send them this link. It works once, for seven days.</p>}
      {secret && <Copyable label="Invitation link" text={fullLink("setup", secret)} />}
    </section>
  );
}
