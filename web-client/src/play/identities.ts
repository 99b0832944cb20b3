/** The people who have played in this browser. The first is the one playing now; null is a newcomer's turn. */
type Stored = (Identity | null)[];

export interface Identity {
  name: string;
  secret: string;
  /** The best score in each game. */
  best: Record<string, number>;
}

// Two servers may share a host under different paths.
const KEY = `hunch:${location.pathname}`;

/** What is remembered when the browser refuses storage. */
let unsaved: Stored = [];

function load(): Stored {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "[]");
  } catch {
    return unsaved;
  }
}

export function currentIdentity(): Identity | null {
  return load()[0] ?? null;
}

export function allIdentities(): Identity[] {
  return load().filter((identity) => identity !== null);
}

/** Makes this the one playing now, in place of the one with the secret `replacing`. */
export function remember(identity: Identity | null, replacing = identity?.secret): void {
  unsaved = [identity, ...allIdentities().filter((other) => other.secret !== replacing)];
  try {
    localStorage.setItem(KEY, JSON.stringify(unsaved));
  } catch {
    // They can still play, until the page is closed.
  }
}
