import { stored } from "../parts/stored";

export interface Identity {
  name: string;
  secret: string;
}

/** The people who have played in this browser. The first is the one playing now; null is a newcomer's turn. */
const players = stored<(Identity | null)[]>("players", []);

export function currentIdentity(): Identity | null {
  return players.get()[0] ?? null;
}

export function allIdentities(): Identity[] {
  return players.get().filter((identity) => identity !== null);
}

/** Makes this the one playing now, in place of the one with the secret `replacing`. */
export function remember(identity: Identity | null, replacing = identity?.secret): void {
  players.set([identity, ...allIdentities().filter((other) => other.secret !== replacing)]);
}
