import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Problem } from "../parts/Problem";
import { counted } from "../parts/words";
import { UNREACHABLE, useChange } from "../protocol/api";
import type { Failure, Imported } from "../protocol/types";

interface Props {
  secret: string;
  canExport: boolean;
  onImported(): void;
  /** Other buttons of the row. */
  children: ComponentChildren;
}

export function BookmarkFiles({ secret, canExport, onImported, children }: Props) {
  const chooser = useRef<HTMLInputElement>(null);
  const [imported, setImported] = useState<Imported>();
  const [exportFailure, setExportFailure] = useState<Failure>();
  const { send, sending, failure } = useChange<Imported>((result) => {
    setImported(result);
    onImported();
  });

  async function download() {
    try {
      const response = await fetch("api/me/bookmark-file", { headers: { Authorization: `Bearer ${secret}` } });
      setExportFailure(response.ok ? undefined : await response.json());
      if (response.ok) {
        const href = URL.createObjectURL(await response.blob());
        Object.assign(document.createElement("a"), { href, download: "bookmarks.html" }).click();
      }
    } catch {
      setExportFailure(UNREACHABLE);
    }
  }

  return (
    <>
      <div class="tools">
        {children}
        <button type="button" class="button small" disabled={sending} onClick={() => chooser.current?.click()}>
          {sending ? "Importing" : "Import"}
        </button>
        <button type="button" class="button small" disabled={!canExport} onClick={download}>
          Export
        </button>
        <input
          ref={chooser}
          type="file"
          aria-label="A bookmark file"
          hidden
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            setImported(undefined);
            file && send("PUT", `me/bookmark-file?file=${encodeURIComponent(file.name)}`, file, secret);
            currentTarget.value = "";
          }}
        />
      </div>
      <Problem failure={failure ?? exportFailure} />
      {imported && (
        <p role="status">
          Added {counted(imported.added, "bookmark")}
          {imported.shared > 0 && `, ${imported.shared} of them shared, as the file says`}
          {imported.pages > imported.added && `; you already had ${imported.pages - imported.added}`}.
        </p>
      )}
    </>
  );
}
