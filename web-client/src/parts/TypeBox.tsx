import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { session } from "../play/session";

const MOST_CHARACTERS = 60;
/** What Safari gives the Enter that ends a composition, by when `isComposing` is already false. */
const INPUT_METHOD_KEY = 229;

interface Props {
  label: string;
  verb: string;
  /** Resolves to whether the text counted. If not, it stays to be changed. */
  onSend(text: string): Promise<boolean>;
}

export function TypeBox({ label, verb, onSend }: Props) {
  const [text, setText] = useState("");
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);

  async function send() {
    const typed = input.current?.value ?? "";
    input.current?.focus();
    if (typed.trim() && (await onSend(typed.trim()))) {
      setText((latest) => (latest.startsWith(typed) ? latest.slice(typed.length) : latest));
    }
  }

  return (
    <div class="type-box">
      <label>
        {label}
        <input
          ref={input}
          value={text}
          maxLength={MOST_CHARACTERS}
          autocomplete="off"
          autocapitalize="none"
          enterkeyhint="send"
          dir="auto"
          onInput={(event) => {
            setText(event.currentTarget.value);
            session.think();
          }}
          onKeyDown={(event) => {
            if (event.key === "Enter" && !event.isComposing && event.keyCode !== INPUT_METHOD_KEY) {
              void send();
            }
          }}
        />
      </label>
      <button type="button" class="button primary" onClick={send}>
        {verb}
      </button>
    </div>
  );
}
