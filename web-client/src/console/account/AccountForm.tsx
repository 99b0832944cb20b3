import { Form } from "../../parts/Form";
import { Awaited, Problem } from "../../parts/Problem";
import { useApi, useChange } from "../../protocol/api";
import type { Profile } from "../../protocol/types";

export function SetupForm({ code, onDone }: { code: string; onDone(): void }) {
  const { value: invited, failure } = useApi<Profile>(`setup/${encodeURIComponent(code)}`);
  return invited ? (
    <AccountForm setup={{ code, name: invited.name }} onDone={onDone} />
  ) : (
    <Awaited failure={failure} doing="Checking the link" />
  );
}

/** Signs in, or with a set-up code, gives an account its name and password. */
export function AccountForm({ setup, onDone }: { setup?: { code: string; name: string }; onDone(): void }) {
  const { send, sending, failure } = useChange(onDone);

  return (
    <Form
      class="card fields account"
      onSubmit={(fields) => send("POST", setup ? "setup" : "session", { ...fields, code: setup?.code })}
    >
      <h1>{setup ? "Create your account" : "Sign in"}</h1>
      <label>
        Name
        <input name="name" defaultValue={setup?.name} autocomplete="username" autocapitalize="none" required />
      </label>
      <label>
        {setup ? "Password, 10 characters or more" : "Password"}
        <input name="password" type="password" autocomplete={setup ? "new-password" : "current-password"} required />
      </label>
      <Problem failure={failure} />
      <button type="submit" class="button primary" disabled={sending}>
        {setup ? "Create account" : "Sign in"}
      </button>
      {!setup && <small>No account yet? Ask the operator for a link. The server prints the operator’s own.</small>}
    </Form>
  );
}
