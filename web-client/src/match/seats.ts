import type { Kind, State } from "../protocol/types";

export interface Seated {
  seat: number;
  kind: Kind;
  name: string;
  inSentence: string;
  /** What the player should know of them just now. */
  status: string;
}

/** Who is in a seat. A stand-in is never passed off as a live person. */
export function seated({ view, people }: Pick<State, "view" | "people">, seat: number): Seated {
  const { kind = "house", done = false } = view.seats[seat] ?? {};
  if (kind === "house") {
    return { seat, kind, name: "The house", inSentence: "the house", status: "a computer player" };
  }
  if (kind === "replay") {
    return { seat, kind, name: "A replay", inSentence: "the replay", status: "of an earlier player" };
  }
  const person = people.find((candidate) => candidate.seat === seat);
  const doing = !done ? "playing live" : view.stage === "playing" ? "is done" : "is ready";
  return {
    seat,
    kind,
    name: person?.name ?? "Someone",
    inSentence: person?.name ?? "your partner",
    status: !person ? "has left" : person.connected ? doing : "reconnecting…",
  };
}

/** All but the player. In a group, the seat of someone who has left stays empty until the next round. */
export function othersOf(state: State): Seated[] {
  return state.view.seats
    .map((_, seat) => seated(state, seat))
    .filter(({ seat, kind }) => seat !== state.view.you && (kind === "live" || state.view.seats.length === 2));
}

/** Whether the player has more than one other to follow. */
export function isGroup({ view }: Pick<State, "view">): boolean {
  return view.seats.length > 2 || view.you < 0;
}

/** Those who are not done, for a sentence. */
export function awaited(state: State): string {
  const [first, ...rest] = othersOf(state).filter(({ seat }) => !state.view.seats[seat]?.done);
  return !first ? "the others" : rest.length === 0 ? first.inSentence : `${first.name} and ${rest.length} more`;
}
