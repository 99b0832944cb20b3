import type { ClientMessage, ServerMessage } from "../protocol/types";

const QUIET_MILLIS = 3000;
const ANSWER_MILLIS = 3000;
const MOST_RETRY_MILLIS = 3000;

interface Listener {
  opened(): void;
  received(message: ServerMessage): void;
  lost(): void;
}

/** A WebSocket that notices a network which vanished without a word, and keeps coming back. */
export class Socket {
  private current: WebSocket | undefined;
  private timer: number | undefined;
  private failures = 0;
  private wanted = false;

  constructor(private readonly listener: Listener) {
    // A phone that wakes up holds a socket that may have died long ago.
    const check = () => {
      if (this.wanted && !document.hidden) {
        this.current?.readyState === WebSocket.OPEN ? this.probe() : this.connect();
      }
    };
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
  }

  open(): void {
    if (!this.wanted) {
      this.wanted = true;
      this.connect();
    }
  }

  close(): void {
    this.wanted = false;
    this.abandon();
  }

  send(message: ClientMessage): void {
    if (this.current?.readyState === WebSocket.OPEN) {
      this.current.send(JSON.stringify(message));
    }
  }

  private connect(): void {
    this.abandon();
    const socket = new WebSocket(new URL("play", location.href).href.replace(/^http/, "ws"));
    this.current = socket;
    socket.onopen = () => this.listener.opened();
    socket.onclose = () => this.retry();
    socket.onmessage = (event) => {
      const message: ServerMessage = JSON.parse(event.data);
      this.failures = message.type === "error" ? this.failures : 0;
      this.after(QUIET_MILLIS, () => this.probe());
      this.listener.received(message);
    };
    this.after(QUIET_MILLIS + ANSWER_MILLIS, () => this.retry());
  }

  private probe(): void {
    this.send({ type: "ping" });
    this.after(ANSWER_MILLIS, () => this.retry());
  }

  private retry(): void {
    this.abandon();
    this.listener.lost();
    // Chance keeps a whole class from knocking at the same moment.
    const delay = Math.min(MOST_RETRY_MILLIS, 200 * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    this.after(delay, () => this.connect());
  }

  private abandon(): void {
    clearTimeout(this.timer);
    if (this.current) {
      this.current.onopen = this.current.onclose = this.current.onmessage = null;
      this.current.close();
      this.current = undefined;
    }
  }

  private after(millis: number, task: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(task, millis);
  }
}
