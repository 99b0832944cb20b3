import { useLayoutEffect, useState } from "preact/hooks";
import { prolificIds } from "../participant/prolific";
import type {
  ClientMessage,
  Host,
  Idle,
  Join,
  Move,
  Offer,
  Queue,
  Queued,
  Refused,
  RoomState,
  ServerMessage,
  State,
  Teach,
  Welcome,
} from "../protocol/types";
import { currentIdentity, type Identity, remember } from "./identities";
import { UnansweredMoves } from "./moves";
import { Socket } from "./socket";
import { noteThinking } from "./thinking";

/** Someone who tapped Play this recently is plainly there, and is spared the ready check. */
const JUST_TAPPED_MILLIS = 2500;
const BETWEEN_THOUGHTS_MILLIS = 1500;

/** A request to queue, or to open or join a room, with the code of the study that may ask for consent. */
export interface Entry {
  message: Queue | Host | Join | Teach;
  study: string;
}

export interface Snapshot {
  link: "closed" | "connecting" | "open" | "lost" | "replaced";
  identity: Identity | null;
  place: Idle | Queued | Offer | State;
  /** When `place` arrived, on the page's clock. Its countdown runs from then. */
  placeAt: number;
  room: RoomState | null;
  /** What the player has asked for, until they have it or are turned away. */
  wanted: Entry | null;
  awaitingConsent: Entry | null;
  notice: { text: string } | null;
}

const NOWHERE = { place: { type: "idle", room: null }, room: null, wanted: null } satisfies Partial<Snapshot>;

/** The player's side of the protocol: where they are, and what they have asked for. */
class Session {
  snapshot: Snapshot = {
    ...NOWHERE,
    link: "closed",
    identity: currentIdentity(),
    placeAt: 0,
    awaitingConsent: null,
    notice: null,
  };
  readonly watchers = new Set<(snapshot: Snapshot) => void>();
  private readonly unanswered = new UnansweredMoves();
  private tappedAt = Number.NEGATIVE_INFINITY;
  private thoughtAt = Number.NEGATIVE_INFINITY;
  private leaving = false;
  private readonly socket = new Socket({
    opened: () => {
      this.update({ identity: this.snapshot.identity ?? currentIdentity() });
      this.socket.send({ type: "hello", secret: this.snapshot.identity?.secret ?? null, token: null });
    },
    received: (message) => this.receive(message),
    lost: () => this.update({ link: "lost" }),
  });

  /** Returns to a match or a room that this browser's player may still have a place in. */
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

  /** For the HTTP API. A newcomer is made a player first. */
  secret(): Promise<string> {
    return new Promise((resolve) => {
      const look = ({ identity }: Snapshot) => {
        if (identity) {
          this.watchers.delete(look);
          resolve(identity.secret);
        }
      };
      this.watchers.add(look);
      this.snapshot.identity ? look(this.snapshot) : this.connect();
    });
  }

  play(study: string, game: string): void {
    this.update({ place: NOWHERE.place });
    this.enter({ study, message: { type: "queue", study, game, enrolment: null } });
  }

  enter({ study, message }: Entry, consents = false): void {
    const wanted = { study, message: { ...message, enrolment: { consents, prolific: prolificIds() } } };
    this.tappedAt = performance.now();
    this.update({ wanted, awaitingConsent: null, notice: null });
    this.connect();
    this.send(wanted.message);
  }

  /** The end of a match stays on the screen until the player goes elsewhere. */
  leaveTheEnd(): void {
    const { place } = this.snapshot;
    if (place.type === "state" && place.view.stage === "over") {
      this.update({ place: NOWHERE.place });
    }
  }

  decline(): void {
    this.update({ awaitingConsent: null });
  }

  /** Gives up the line, the match and the room. With "skip", the partners are not drawn again. */
  leave(type: "leave" | "skip" = "leave"): void {
    this.leaving = true;
    this.send({ type });
    this.update(NOWHERE);
  }

  /** Resolves to whether the move counted. */
  move(state: State, action: string, value: unknown = {}): Promise<boolean> {
    const move: Move = {
      type: "move",
      id: Math.random().toString(36).slice(2),
      segment: state.view.segment,
      action,
      value,
    };
    this.send(move);
    return this.unanswered.add(move, state.match);
  }

  /** Lets the others see that the player is at work. */
  think(): void {
    if (this.snapshot.place.type === "state" && performance.now() - this.thoughtAt > BETWEEN_THOUGHTS_MILLIS) {
      this.thoughtAt = performance.now();
      this.send({ type: "think" });
    }
  }

  /** It is dropped while the connection is down. */
  send(message: ClientMessage): void {
    if (this.snapshot.link === "open") {
      this.socket.send(message);
    }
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
    this.update({ ...NOWHERE, link: "closed" });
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
        this.unanswered.settle(message.id, true);
        break;
      case "error":
        this.refused(message);
        break;
      case "room":
        this.update(this.leaving ? {} : { room: message, wanted: null });
        break;
      case "thinking":
        noteThinking(message.seat);
        break;
      case "pong":
        break;
      default:
        this.arrived(message);
    }
  }

  private welcomed({ name, secret }: Welcome): void {
    const known = this.snapshot.identity;
    if (!known && currentIdentity()) {
      // Another tab has just made this browser's player.
      this.socket.close();
      this.socket.open();
      return;
    }
    if (secret !== known?.secret || name !== known.name) {
      remember({ name, secret }, known?.secret);
    }
    this.update({ identity: { name, secret } });
  }

  private arrived(place: Snapshot["place"]): void {
    if (this.snapshot.link !== "open") {
      this.update({ link: "open" });
      this.catchUp(place);
    }
    this.leaving &&= !(place.type === "idle" && place.room === null);
    const shown = this.snapshot.place;
    const atTheEnd = place.type === "idle" && shown.type === "state" && shown.view.stage === "over";
    if (this.leaving || atTheEnd) {
      return;
    }
    if (place.type === "offer" && !place.ready && performance.now() - this.tappedAt < JUST_TAPPED_MILLIS) {
      this.send({ type: "ready" });
      place = { ...place, ready: true };
    }
    if (place.type === "state" && shown.type === "state" && place.view.stage !== shown.view.stage) {
      this.tell(null);
    }
    const inARoom = "room" in place && place.room !== null;
    // A room has its own screen for the end of a match.
    if (inARoom && place.type === "state" && place.view.stage === "over") {
      place = { type: "idle", room: place.room };
    }
    const { room, wanted } = this.snapshot;
    this.update({
      place,
      placeAt: performance.now(),
      room: inARoom ? room : null,
      wanted: place.type === "state" && wanted?.message.type === "queue" ? null : wanted,
    });
  }

  /** Says again whatever the server may have missed while the connection was down. */
  private catchUp(place: Snapshot["place"]): void {
    if (this.leaving) {
      this.send({ type: "leave" });
    }
    if (this.snapshot.wanted) {
      this.send(this.snapshot.wanted.message);
    }
    for (const move of this.unanswered.toSendAgain(place.type === "state" ? place.match : null)) {
      this.send(move);
    }
    const shown = this.snapshot.place;
    if (place.type === "idle" && place.room === null && shown.type === "state" && shown.view.stage !== "over") {
      this.tell("That match ended while you were away. Your finished rounds were kept.");
    }
  }

  private refused({ code, message, id }: Refused): void {
    if (id !== null) {
      const counted = code === "duplicate-move";
      this.unanswered.settle(id, counted);
      this.tell(counted ? null : message);
    } else if (code === "replaced") {
      this.socket.close();
      this.update({ ...NOWHERE, link: "replaced" });
    } else if (code === "full") {
      // The socket keeps trying, and what the player asked for stays wanted.
      this.tell(message);
    } else if (code === "consent-needed") {
      this.update({ wanted: null, awaitingConsent: this.snapshot.wanted });
    } else if (code !== "too-late" && code !== "out-of-turn") {
      this.update({ wanted: null, notice: { text: message } });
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
