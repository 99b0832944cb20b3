import type { ComponentChildren } from "preact";
import { Logo } from "./Logo";

/** A player's page. The logo leads back to the `study`, if it belongs to one. */
export function Page({ title, study, children }: { title: string; study?: string; children: ComponentChildren }) {
  return (
    <main class="page narrow">
      <header class="bar">
        <Logo study={study} />
      </header>
      <h1 dir="auto">{title}</h1>
      {children}
    </main>
  );
}
