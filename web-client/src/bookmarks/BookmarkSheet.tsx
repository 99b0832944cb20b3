import { useState } from "preact/hooks";
import { Check } from "../parts/Check";
import { Confirm } from "../parts/Confirm";
import { Form } from "../parts/Form";
import { Problem } from "../parts/Problem";
import { Sheet } from "../parts/Sheet";
import { useChange } from "../protocol/api";
import type { OwnPage } from "../protocol/types";

/** Edits the bookmark, or with none, adds one. */
export function BookmarkSheet({
  secret,
  kept,
  onClose,
}: {
  secret: string;
  kept: OwnPage | undefined;
  onClose(): void;
}) {
  const [shared, setShared] = useState(kept?.shared ?? false);
  const { send, sending, failure } = useChange(onClose);
  const path = kept ? `me/bookmarks/${kept.id}` : "me/bookmarks";

  function save({ address = "", tags = "", title, note }: Record<string, string>) {
    const whole = /^\s*[a-z][a-z+-]*:(?!\d)/i.test(address) ? address : `https://${address.trim()}`;
    void send(kept ? "PATCH" : "POST", path, { address: whole, title, note, tags: tags.split(","), shared }, secret);
  }

  return (
    <Sheet title={kept ? "Edit the bookmark" : "Add a page"} onClose={onClose}>
      <Form onSubmit={save}>
        {!kept && (
          <label>
            Address
            <input name="address" required inputMode="url" autocapitalize="none" autocomplete="off" />
          </label>
        )}
        <label>
          Title
          <input name="title" dir="auto" autocomplete="off" defaultValue={kept?.title} />
        </label>
        <label>
          Tags, with commas between
          <input name="tags" dir="auto" autocapitalize="none" autocomplete="off" defaultValue={kept?.tags.join(", ")} />
        </label>
        <label>
          Note, for you alone
          <textarea name="note" rows={2} dir="auto" defaultValue={kept?.note} />
        </label>
        <Check checked={shared} onChange={setShared}>
          Share it with everyone here, under my nickname
        </Check>
        <Problem failure={failure} />
        <div class="tools">
          <button type="submit" class="button small primary" disabled={sending}>
            Save
          </button>
          {kept && (
            <Confirm label="Delete" question="Delete it?" onConfirm={() => send("DELETE", path, undefined, secret)} />
          )}
        </div>
      </Form>
    </Sheet>
  );
}
