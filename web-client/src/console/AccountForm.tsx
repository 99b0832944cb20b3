import { useState } from "preact/hooks";
import { request } from "../protocol/api";

/** Signs in, or with a set-up code, creates the operator's account. */
export function AccountForm({ setupCode, onDone }: { setupCode?: string; onDone(): void }) {
  const [problem, setProblem] = useState("");
  const [sending, setSending] = useState(false);
  const creating = setupCode !== undefined;
  async function submit(form: HTMLFormElement) {
    setSending(true);
    const fields = { ...Object.fromEntries(new FormData(form)), code: setupCode };
    const { failure } = await request("POST", creating ? "setup" : "session", fields);
    setSending(false);
    failure ? setProblem(failure.message) : onDone();
  }
  return (
    <form
      class="card account"
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      <h1>{creating ? "Create the operator’s account" : "Sign in"}</h1>
      <label>
        Name
        <input name="name" autocomplete="username" autocapitalize="none" required />
      </label>
      <label>
        {creating ? "Password, 10 characters or more" : "Password"}
        <input name="password" type="password" autocomplete={creating ? "new-password" : "current-password"} required />
      </label>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <button type="submit" class="button primary" disabled={sending}>
        {creating ? "Create account" : "Sign in"}
      </button>
      {!creating && <small>No account yet? The server prints a link that creates the first one.</small>}
    </form>
  );
}
