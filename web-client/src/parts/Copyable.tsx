import { useRef, useState } from "preact/hooks";

export function Copyable({ label, text }: { label: string; text: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");

  async function copy() {
    // A page served without TLS has no clipboard, and is left with the text selected.
    field.current?.select();
    await navigator.clipboard?.writeText(text).then(() => setCopied(text));
  }

  return (
    <div class="tools copyable">
      <input ref={field} aria-label={label} value={text} readOnly />
      <button type="button" class="button small" onClick={copy}>
        {copied === text ? "Copied" : "Copy"}
      </button>
    </div>
  );
}
