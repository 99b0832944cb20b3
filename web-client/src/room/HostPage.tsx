import { useState } from "preact/hooks";
import { Form } from "../parts/Form";
import { Page } from "../parts/Page";
import { Awaited } from "../parts/Problem";
import { Tabs } from "../parts/Tabs";
import { session, useSession } from "../play/session";
import { useApi } from "../protocol/api";
import type { Invitation, RoomForm } from "../protocol/types";
import { NameField } from "./NameField";

const FORMS: Record<RoomForm, string> = {
  party: "Two to twelve of you in one match, each on a phone. The quickest earn most.",
  class: "Up to sixty, split into pairs. You don’t play: your screen shows the standings, and then a debrief.",
};

export function HostPage({ study }: { study: string }) {
  const { wanted } = useSession();
  const { value: invitation, failure } = useApi<Invitation>(`play/${encodeURIComponent(study)}`);
  const [form, setForm] = useState<RoomForm>("party");
  const game = invitation?.games[0];
  return (
    <Page title="Play together" study={study}>
      {game ? (
        <Form
          class="card fields"
          onSubmit={({ name = "Teacher" }) =>
            session.enter({ study, message: { type: "host", study, game, form, name, enrolment: null } })
          }
        >
          <h2 dir="auto">{invitation.title}</h2>
          <Tabs labels={{ party: "With friends", class: "With a class" }} chosen={form} onChoose={setForm} />
          <p>{FORMS[form]}</p>
          {form === "party" && <NameField />}
          <button type="submit" class="button primary" disabled={wanted !== null}>
            Open a room
          </button>
        </Form>
      ) : (
        <Awaited failure={failure} doing="One moment" />
      )}
    </Page>
  );
}
