import type { Kind, State } from "../protocol/types";

interface Partner {
  seat: number;
  kind: Kind;
  name: string;
  inSentence: string;
  /** What the player should know of them just now. */
  status: string;
}

/** Who is in the other seat. A stand-in is never passed off as a live person. */
export function partnerOf({ view, people }: State): Partner {
  const seat = view.seats.findIndex((_, index) => index !== view.you);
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
    name: person?.name ?? "Your partner",
    inSentence: person?.name ?? "your partner",
    status: !person ? "has left" : person.connected ? doing : "reconnecting…",
  };
}
