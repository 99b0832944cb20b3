/** A page as a seat is shown it. */
export function PageCard({ label, page }: { label: string; page: Record<string, unknown> }) {
  return (
    <article class="card web-page">
      <small>{label}</small>
      <h2 dir="auto">{page.title as string}</h2>
      <p dir="auto">{page.description as string}</p>
    </article>
  );
}
