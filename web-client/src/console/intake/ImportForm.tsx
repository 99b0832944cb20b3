import { useEffect, useState } from "preact/hooks";
import { Problem } from "../../parts/Problem";
import { counted } from "../../parts/words";
import type { Added } from "../../protocol/types";
import { PreviewForm } from "./PreviewForm";
import { useUpload } from "./useUpload";

/** Takes a file into the `study`, or into a new one. */
export function ImportForm({ study, onDone }: { study?: string; onDone(study: string): void }) {
  const { upload, send, start, cancel, forget } = useUpload();
  const [target, setTarget] = useState("");
  const [added, setAdded] = useState<Added>();
  const status = upload?.status;

  useEffect(() => {
    if (status?.added) {
      setAdded(status.added);
      forget();
      onDone(target);
    }
  }, [status]);

  if (!upload || (!status && upload.failure)) {
    return (
      <>
        <label class="drop">
          <b>Choose a file of reviews, posts or bookmarks, or drop it here</b>
          <small>
            Text, CSV, TSV, xlsx, JSON or JSON Lines, gzipped or not. Marks in SemEval, ASTE, Label Studio or doccano
            files become gold answers.
          </small>
          <input
            type="file"
            onChange={({ currentTarget }) => {
              currentTarget.files?.[0] && send(currentTarget.files[0]);
              currentTarget.value = "";
            }}
          />
        </label>
        <Problem failure={upload?.failure} />
        {added && <p role="status">{summary(added)}</p>}
      </>
    );
  }

  const busy = !status || status.phase === "importing";
  return (
    <section class="card fields" aria-label="The file">
      <div class="bar">
        <h2>{upload.fileName}</h2>
        <button type="button" class="button small" onClick={cancel}>
          Cancel
        </button>
      </div>
      {busy && (
        <label>
          {status ? "Importing" : "Sending"}
          <progress value={status?.progress ?? upload.sent} />
        </label>
      )}
      {status && (
        <div hidden={busy}>
          <PreviewForm
            uploadId={status.id}
            fileName={upload.fileName}
            study={study}
            refusal={upload.failure}
            onImport={(order) => {
              setTarget(order.study);
              void start(order);
            }}
          />
        </div>
      )}
    </section>
  );
}

function summary({ rows, passages, gold }: Added): string {
  return rows === 0
    ? "The study already holds this file, so nothing was added."
    : `Added ${counted(rows, "row")}, with ${counted(passages, "new passage")}${gold ? `; ${gold} have gold answers` : ""}.`;
}
