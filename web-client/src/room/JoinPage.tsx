import { Form } from "../parts/Form";
import { Page } from "../parts/Page";
import { Awaited } from "../parts/Problem";
import { session, useSession } from "../play/session";
import { useApi } from "../protocol/api";
import type { Doorplate } from "../protocol/types";
import { JoinForm } from "./JoinForm";
import { NameField } from "./NameField";

export function JoinPage({ code }: { code: string }) {
  const { wanted } = useSession();
  const { value: door, failure } = useApi<Doorplate>(`rooms/${encodeURIComponent(code)}`);
  const join = (study: string, name: string | null, watching: boolean) =>
    session.enter({ study, message: { type: "join", room: code, name, watching, enrolment: null } });
  return (
    <Page title={`Room ${code.toUpperCase()}`}>
      {door ? (
        <Form class="card fields" onSubmit={({ name = null }) => join(door.study.code, name, false)}>
          <h2 dir="auto">
            {door.form === "class" ? "A class" : "A party"}: {door.study.title}
          </h2>
          <NameField />
          <button type="submit" class="button primary" disabled={wanted !== null}>
            Join
          </button>
          <button
            type="button"
            class="link"
            onClick={({ currentTarget: { form } }) =>
              join(door.study.code, form && String(new FormData(form).get("name")), true)
            }
          >
            Just watch
          </button>
        </Form>
      ) : (
        <>
          <Awaited failure={failure} doing="Knocking" />
          {failure && <JoinForm />}
        </>
      )}
    </Page>
  );
}
