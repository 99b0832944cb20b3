import { useState } from "preact/hooks";
import { Check } from "../parts/Check";
import { Form } from "../parts/Form";
import { Page } from "../parts/Page";
import { stored } from "../parts/stored";
import { WordListField } from "../parts/WordListField";
import { session, useSession } from "../play/session";

/** What fits in a socket message, line breaks and all. */
const MOST_CHARACTERS = 7000;

const lastList = stored("word-list", "");

export function TeachPage() {
  const { wanted } = useSession();
  const [relaxed, setRelaxed] = useState(false);
  function open({ words = "" }: Record<string, string>) {
    lastList.set(words);
    if (words.length > MOST_CHARACTERS) {
      session.tell(`A class’s list has at most ${MOST_CHARACTERS.toLocaleString("en")} characters.`);
      return;
    }
    session.enter({ study: "", message: { type: "teach", words, relaxed } });
  }
  return (
    <Page title="Your words, your class">
      <p>
        Pupils pair up on their own devices, and take turns hinting at a word and guessing it. It takes about five
        minutes. You get the standings, and every hint to talk over.
      </p>
      <Form class="card fields" onSubmit={open}>
        <WordListField usual={lastList.get()} />
        <Check checked={relaxed} onChange={setRelaxed}>
          Relaxed clock: four times as long
        </Check>
        <button type="submit" class="button primary" disabled={wanted !== null}>
          Open the class
        </button>
        <small>Nobody needs an account. The list and all that pupils type are deleted when the room closes.</small>
      </Form>
    </Page>
  );
}
