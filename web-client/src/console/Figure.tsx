import type { ComponentChildren } from "preact";

/** One number, with its name and what it means. */
export function Figure({ name, value, children }: { name: string; value: string; children?: ComponentChildren }) {
  return (
    <figure class="figure" aria-label={name}>
      <figcaption>{name}</figcaption>
      <strong>{value}</strong>
      <small>{children}</small>
    </figure>
  );
}
