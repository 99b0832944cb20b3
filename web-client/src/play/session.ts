import { useLayoutEffect, useState } from "preact/hooks";
import { prolificIds } from "../participant/prolific";
import type {
  Idle,
  Move,
  Offer,
  Queue,
  Queued,
  Reason,
  Refused,
  ServerMessage,
  State,
  Welcome,
} from "../protocol/types";
import { allIdentities, currentIdentity, type Identity, remember } from "./identities";
import { Socket } from "./socket";

/** Someone who tapped Play this recently is plainly there, and is spared the ready check. */
const JUST_TAPPED_MILLIS = 2500;

export interface Snapshot {
  link: "closed" | "connecting" | "open" | "lost" | "replaced";
  identity: Identity | null;
  place: Idle | Queued | Offer | State;
  /** When `place` arrived, on the page's clock. Its countdown runs from then. */
  placeAt: number;
  /** What the player has asked to play, until they have a seat or are turned away. */
  wanted: Queue | null;
  /** What they asked to play, if its study wants their consent first. */
  awaitingConsent: Queue | null;
  notice: { text: string } | null;
}

interface Unanswered {
  move: Move;
  match: string;
  settle(counted: boolean): void;
}

/** The player's side of the protocol: where they are, and what they have asked for. */
class Session {
  snapshot: Snapshot = {
    link: "closed",
    identity: currentIdentity(),
    place: { type: "idle" },
    placeAt: 0,
    wanted: null,
    awaitingConsent: null,
    notice: null,
  };
  readonly watchers = new Set<(snapshot: Snapshot) => void>();
  private readonly unanswered = new Map<string, Unanswered>();
  private tappedAt = Number.NEGATIVE_INFINITY;
  private leaving = false;
  private readonly socket = new Socket({
    opened: () => {
      this.update({ identity: this.snapshot.identity ?? currentIdentity() });
      this.socket.send({ type: "hello", secret: this.snapshot.identity?.secret ?? null, token: null });
    },
    received: (message) => this.receive(message),
    lost: () => this.update({ link: "lost" }),
  });

  /** Returns to a match that this browser's player may still have a seat in. */
  resume(): void {
    if (this.snapshot.identity) {
      this.connect();
    }
  }

  connect(): void {
    if (this.snapshot.link === "closed" || this.snapshot.link === "replaced") {
      this.update({ link: "connecting" });
      this.socket.open();
    }
  }

  play(study: string, game: string, consents = false): void {
    const prolific = prolificIds();
    const wanted: Queue = { type: "queue", study, game, enrolment: { consents, prolific } };
    this.tappedAt = performance.now();
    this.update({ wanted, awaitingConsent: null, place: { type: "idle" }, notice: null });
    this.connect();
    this.sendIfOpen(wanted);
  }

  ready(): void {
    this.sendIfOpen({ type: "ready" });
  }

  next(segment: number): void {
    this.sendIfOpen({ type: "next", segment });
  }

  report(segment: number, reason: Reason): void {
    this.sendIfOpen({ type: "report", segment, reason });
  }

  leave(): void {
    this.leaving = true;
    this.sendIfOpen({ type: "leave" });
    this.update({ wanted: null, awaitingConsent: null, place: { type: "idle" } });
  }

  /** Resolves to whether the move counted. One that the network loses is sent again, under the same id. */
  move(state: State, action: string, value: unknown = {}): Promise<boolean> {
    const id = Math.random().toString(36).slice(2);
    const move: Move = { type: "move", id, segment: state.view.segment, action, value };
    this.sendIfOpen(move);
    return new Promise((settle) => this.unanswered.set(id, { move, match: state.match, settle }));
  }

  /** Hands the browser to someone else; null is a newcomer. */
  switchTo(identity: Identity | null): void {
    this.disconnect();
    remember(identity);
    this.update({ identity });
    this.resume();
  }

  /** Removes the present player from this browser. */
  forget(): void {
    remember(null, this.snapshot.identity?.secret);
    this.update({ identity: null });
  }

  disconnect(): void {
    this.socket.close();
    this.update({ link: "closed", place: { type: "idle" }, wanted: null });
  }

  recordScore(game: string, score: number): void {
    const { identity } = this.snapshot;
    if (identity && score > (identity.best[game] ?? 0)) {
      const improved = { ...identity, best: { ...identity.best, [game]: score } };
      remember(improved);
      this.update({ identity: improved });
    }
  }

  tell(text: string | null): void {
    this.update({ notice: text === null ? null : { text } });
  }

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        this.welcomed(message);
        break;
      case "ack":
        this.settle(message.id, true);
        break;
      case "error":
        this.refused(message);
        break;
      case "pong":
        break;
      default:
        this.arrived(message);
    }
  }

  private welcomed({ name, secret }: Welcome): void {
    const known = this.snapshot.identity;
    const madeByAnotherTab = known ? null : currentIdentity();
    if (madeByAnotherTab) {
      this.socket.close();
      this.socket.open();
      return;
    }
    const best = allIdentities().find((stored) => stored.secret === secret)?.best ?? {};
    const identity = { name, secret, best };
    if (secret !== known?.secret) {
      remember(identity, known?.secret);
    }
    this.update({ identity });
  }

  private arrived(place: Snapshot["place"]): void {
    if (this.snapshot.link !== "open") {
      this.update({ link: "open" });
      this.catchUp(place);
    }
    this.leaving &&= place.type !== "idle";
    const shown = this.snapshot.place;
    const atTheEnd = place.type === "idle" && shown.type === "state" && shown.view.stage === "over";
    if (this.leaving || atTheEnd) {
      return;
    }
    if (place.type === "offer" && !place.ready && performance.now() - this.tappedAt < JUST_TAPPED_MILLIS) {
      this.ready();
      place = { ...place, ready: true };
    }
    if (place.type === "state" && shown.type === "state" && place.view.stage !== shown.view.stage) {
      this.tell(null);
    }
    this.update({ place, placeAt: performance.now(), wanted: place.type === "state" ? null : this.snapshot.wanted });
  }

  /** Says again whatever the server may have missed while the connection was down. */
  private catchUp(place: Snapshot["place"]): void {
    if (this.leaving) {
      this.socket.send({ type: "leave" });
    }
    if (this.snapshot.wanted) {
      this.socket.send(this.snapshot.wanted);
    }
    for (const { move, match } of this.unanswered.values()) {
      place.type === "state" && place.match === match ? this.socket.send(move) : this.settle(move.id, false);
    }
    const shown = this.snapshot.place;
    if (place.type === "idle" && shown.type === "state" && shown.view.stage !== "over") {
      this.tell("That match ended while you were away. Your finished rounds were kept.");
    }
  }

  private refused({ code, message, id }: Refused): void {
    if (id !== null) {
      const counted = code === "duplicate-move";
      this.settle(id, counted);
      this.tell(counted ? null : message);
    } else if (code === "replaced") {
      this.socket.close();
      this.update({ link: "replaced", wanted: null, place: { type: "idle" } });
    } else if (code === "consent-needed") {
      this.update({ wanted: null, awaitingConsent: this.snapshot.wanted });
    } else if (code !== "too-late" && code !== "out-of-turn") {
      this.update({ wanted: null, notice: { text: message } });
    }
  }

  private settle(id: string, counted: boolean): void {
    this.unanswered.get(id)?.settle(counted);
    this.unanswered.delete(id);
  }

  private sendIfOpen(message: Parameters<Socket["send"]>[0]): void {
    if (this.snapshot.link === "open") {
      this.socket.send(message);
    }
  }

  private update(change: Partial<Snapshot>): void {
    this.snapshot = { ...this.snapshot, ...change };
    for (const watcher of this.watchers) {
      watcher(this.snapshot);
    }
  }
}

export const session = new Session();

export function useSession(): Snapshot {
  const [, setSnapshot] = useState(session.snapshot);
  useLayoutEffect(() => {
    session.watchers.add(setSnapshot);
    return () => void session.watchers.delete(setSnapshot);
  }, []);
  return session.snapshot;
}
