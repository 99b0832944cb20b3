import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A button for what cannot be undone, which asks once more. */
export function Confirm({ label, question, onConfirm }: { label: string; question: string; onConfirm(): void }) {
  const [asking, setAsking] = useState(false);
  const no = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => no.current?.focus(), [asking]);
  return asking ? (
    <span class="tools" role="alert">
      <b>{question}</b>
      <button ref={no} type="button" class="button small" onClick={() => setAsking(false)}>
        No
      </button>
      <button
        type="button"
        class="button small toned"
        data-tone="negative"
        onClick={() => {
          setAsking(false);
          onConfirm();
        }}
      >
        Yes
      </button>
    </span>
  ) : (
    <button type="button" class="button small" onClick={() => setAsking(true)}>
      {label}
    </button>
  );
}
