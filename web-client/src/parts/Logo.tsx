import { homeLink } from "../route";

export function Logo({ study }: { study?: string | undefined }) {
  return (
    <a class="logo" href={homeLink(study)}>
      <span class="venn" aria-hidden="true" />
      hunch
    </a>
  );
}
