import { useEffect, useRef } from "preact/hooks";
import { Form } from "../../parts/Form";
import { Problem } from "../../parts/Problem";
import { WordListField } from "../../parts/WordListField";
import { useUpload } from "./useUpload";

/** Makes a study of pasted words, which go the way of any file. */
export function WordListForm({ onDone }: { onDone(study: string): void }) {
  const { upload, send, start } = useUpload();
  const study = useRef("");
  const status = upload?.status;
  useEffect(() => {
    if (status?.added) {
      onDone(study.current);
    } else if (status?.phase === "received" && !upload?.failure) {
      void start({ study: study.current, kind: "features", title: null, rehearsal: null, gold: null, file: null });
    }
  }, [status]);
  function create({ name = "", words = "" }: Record<string, string>) {
    study.current = name.trim();
    send(new File([words], "words.txt"));
  }
  return (
    <details>
      <summary>Or start from a word list, for FeatureGuess alone</summary>
      <Form class="card fields" onSubmit={create}>
        <label>
          Name of the list
          <input name="name" required maxLength={64} />
        </label>
        <WordListField />
        <Problem failure={upload?.failure} />
        <button type="submit" class="button primary" disabled={upload && !upload.failure}>
          Create it from the words
        </button>
      </Form>
    </details>
  );
}
