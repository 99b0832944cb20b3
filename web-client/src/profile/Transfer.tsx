import { useState } from "preact/hooks";
import { Form } from "../parts/Form";
import { Problem } from "../parts/Problem";
import { QrCode } from "../parts/QrCode";
import { session } from "../play/session";
import { useChange } from "../protocol/api";
import type { Arrival, Transfer } from "../protocol/types";
import { fullLink, linkTo } from "../route";

export function TransferOut() {
  const [transfer, setTransfer] = useState<Transfer>();
  const { send, failure } = useChange(setTransfer);
  return (
    <section class="card fields">
      <h2>Play as you on another device</h2>
      {transfer ? (
        <div class="invite" role="status">
          <p>
            Scan this there, or choose “Played before?” and type <strong class="transfer">{transfer.code}</strong>
            <small>It works once, for {transfer.minutes} minutes. Whoever uses it becomes you.</small>
          </p>
          <QrCode text={fullLink("profile", transfer.code)} />
        </div>
      ) : (
        <button
          type="button"
          class="button small"
          onClick={async () => send("POST", "me/transfer", {}, await session.secret())}
        >
          Get a code
        </button>
      )}
      <Problem failure={failure} />
    </section>
  );
}

export function TransferIn({ code }: { code: string }) {
  const { send, failure } = useChange<Arrival>((arrival) => {
    session.switchTo(arrival);
    location.replace(linkTo("profile"));
  });
  return (
    <Form class="card fields" onSubmit={(fields) => send("POST", "transfers", fields)}>
      <label>
        A code from your other device
        <input
          name="code"
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          defaultValue={code}
        />
        <small>You find it there on your profile.</small>
      </label>
      <button type="submit" class="button small">
        Bring my player here
      </button>
      <Problem failure={failure} />
    </Form>
  );
}
