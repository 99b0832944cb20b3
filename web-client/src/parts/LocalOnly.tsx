/** Goes beside a link that is meant for others, and speaks up if they could not open it. */
export function LocalOnly() {
  return /^(localhost|127\.|\[::1\])/.test(location.hostname) ? (
    <small>
      This address works only on this machine. For other people, open this page at the server’s public address. If it
      has none, start Hunch with <code>--host 0.0.0.0</code>.
    </small>
  ) : null;
}
