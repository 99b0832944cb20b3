import { homeLink } from "../route";

export function Logo({ study, onClick }: { study?: string | undefined; onClick?(): void }) {
  return (
    <a class="logo" href={homeLink(study)} onClick={onClick}>
      <span class="venn" aria-hidden="true" />
      hunch
    </a>
  );
}
