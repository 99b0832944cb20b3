import { useState } from "preact/hooks";
import { Check } from "../../parts/Check";
import { Form } from "../../parts/Form";
import { Problem } from "../../parts/Problem";
import { useChange } from "../../protocol/api";
import type { Settings } from "../../protocol/types";
import { ImportForm } from "../intake/ImportForm";
import { pathOf, type StudyPage } from "../study";

export function SettingsPage({ study, onChange }: StudyPage) {
  return (
    <>
      <SettingsForm study={study} onChange={onChange} />
      <Members study={study} onChange={onChange} />
      <h2>More rows</h2>
      <ImportForm study={study.name} onDone={onChange} />
    </>
  );
}

function SettingsForm({ study, onChange }: StudyPage) {
  const [settings, setSettings] = useState(study.settings);
  const [saved, setSaved] = useState<Settings>();
  const { send, sending, failure } = useChange(() => {
    setSaved(settings);
    onChange();
  });
  const typed = (key: "title" | "consent" | "prolificCode") => ({
    value: settings[key],
    onInput: (event: { currentTarget: { value: string } }) =>
      setSettings({ ...settings, [key]: event.currentTarget.value }),
  });

  const ticked = (key: "listed" | "relaxed" | "roomsCount") => ({
    checked: settings[key],
    onChange: (checked: boolean) => setSettings({ ...settings, [key]: checked }),
  });
  return (
    <Form class="card fields" onSubmit={() => void send("PATCH", pathOf(study), settings)}>
      <label>
        Title, which players see
        <input maxLength={64} required {...typed("title")} />
      </label>
      <Check {...ticked("listed")}>List it on the home page, for everyone</Check>
      <Check {...ticked("relaxed")}>Relaxed clock: players get four times as long</Check>
      <Check {...ticked("roomsCount")}>Let answers from rooms into the harvest, though people in one can talk</Check>
      <label>
        Consent page
        <textarea rows={5} placeholder="Leave it empty for none" {...typed("consent")} />
        <small>Players must agree to it before they play, and again if you change it.</small>
      </label>
      <div class="columns">
        <label>
          Prolific completion code
          <input placeholder="None" {...typed("prolificCode")} />
        </label>
        <label>
          Rounds to complete
          <input
            type="number"
            min={1}
            max={1000}
            required
            defaultValue={study.settings.prolificRounds}
            onInput={(event) => setSettings({ ...settings, prolificRounds: event.currentTarget.valueAsNumber })}
          />
        </label>
      </div>
      <small>
        Give Prolific the link for players, and have it record ids by URL parameters. A round takes about 20 seconds.
      </small>
      <Problem failure={failure} />
      <button type="submit" class="button primary" disabled={sending}>
        {saved === settings ? "Saved" : "Save"}
      </button>
    </Form>
  );
}

function Members({ study, onChange }: StudyPage) {
  const path = `${pathOf(study)}/members`;
  const { send, sending, failure } = useChange(onChange);
  return (
    <section class="card fields" aria-label="Researchers">
      <h2>Who sees this study</h2>
      <ul class="lines">
        <li>
          <span>
            <b>{study.owner}</b> <small>owner</small>
          </span>
        </li>
        {study.members.map((name) => (
          <li key={name}>
            <b>{name}</b>
            <button type="button" class="link" onClick={() => send("DELETE", `${path}/${encodeURIComponent(name)}`)}>
              Remove
            </button>
          </li>
        ))}
      </ul>
      <Form class="tools" onSubmit={(fields) => send("POST", path, fields)}>
        <input name="account" aria-label="Account to share with" placeholder="A researcher’s name" required />
        <button type="submit" class="button small" disabled={sending}>
          Share
        </button>
      </Form>
      <small>The server’s operator sees every study.</small>
      <Problem failure={failure} />
    </section>
  );
}
