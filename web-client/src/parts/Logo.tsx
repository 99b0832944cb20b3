export function Logo() {
  return (
    <a class="logo" href="#/">
      <span class="venn" aria-hidden="true" />
      hunch
    </a>
  );
}
