/** A page's title over its address. Only a web address is ever a link. */
export function PageLink({ address, title, link = true }: { address: string; title: string; link?: boolean }) {
  const isLink = link && /^https?:\/\//.test(address);
  return (
    <div class="page-link">
      {isLink ? (
        <a href={address} target="_blank" rel="noreferrer nofollow" dir="auto">
          {title || address}
        </a>
      ) : (
        <b dir="auto">{title || "Untitled"}</b>
      )}
      <small>{isLink ? address.replace(/^https?:\/\/|\/$/g, "") : address}</small>
    </div>
  );
}
