import type { ComponentChildren } from "preact";

/** The part of a screen that scrolls. It takes the focus, so that a keyboard can scroll it. */
export function Board({ centred = false, children }: { centred?: boolean; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: see above
    <section class={centred ? "board centred" : "board"} aria-label="Board" tabIndex={0}>
      {children}
    </section>
  );
}
