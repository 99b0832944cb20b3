// A two-seat room that takes OpinionMatch's moves, and stores each finished segment in SQLite before it reveals it.
// Usage: node --expose-gc server.js PORT DATABASE sync|messages
import { DatabaseSync } from "node:sqlite";
import { createInterface } from "node:readline";
import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const [port, file, mode] = process.argv.slice(2);
const GROUP_MILLIS = 15;

const database = new DatabaseSync(file);
database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
database.exec("CREATE TABLE segment (room TEXT, number INTEGER, recording TEXT, PRIMARY KEY (room, number))");
const insert = database.prepare("INSERT INTO segment VALUES (?, ?, ?)");
const waiting = [];
setInterval(() => {
  const group = waiting.splice(0);
  if (group.length > 0) {
    database.exec("BEGIN");
    for (const { row } of group) insert.run(...row);
    database.exec("COMMIT");
    for (const { then } of group) then();
  }
}, GROUP_MILLIS);

const Seat = schema({ score: t.number(), done: t.boolean(), answer: t.string() }, "Seat");
const State = schema({ segment: t.number(), stage: t.string(), text: t.string(), seats: t.map(Seat) }, "State");

class OpinionRoom extends Room {
  maxClients = 2;
  answers = new Map();

  onCreate() {
    if (mode === "sync") {
      this.state = this.table = new State({ segment: 0 });
    } else {
      this.patchRate = null;
      this.table = { segment: 0, seats: new Map() };
    }
    this.onMessage("lock", (client, reading) => this.move(client, "playing", reading, () => this.store()));
    this.onMessage("next", (client) => this.move(client, "revealing", null, () => this.deal()));
  }

  onJoin(client) {
    const seat = { score: 0, done: false, answer: "" };
    this.table.seats.set(client.sessionId, mode === "sync" ? new Seat(seat) : seat);
    if (this.table.seats.size === 2) this.deal();
  }

  move(client, stage, reading, whenAllAreDone) {
    const seat = this.table.seats.get(client.sessionId);
    if (this.table.stage === stage && !seat.done) {
      seat.done = true;
      this.answers.set(client.sessionId, JSON.stringify(reading));
      [...this.table.seats.values()].every(({ done }) => done) ? whenAllAreDone() : this.show();
    }
  }

  deal() {
    this.table.segment++;
    this.table.text = `The zoom of camera ${Math.floor(Math.random() * 2000)} is great.`;
    this.enter("playing", () => "");
  }

  store() {
    const { segment, text, seats } = this.table;
    const then = () => {
      const agreed = new Set(this.answers.values()).size === 1;
      for (const seat of seats.values()) seat.score += agreed ? 100 : 0;
      this.enter("revealing", (id) => this.answers.get(id));
    };
    waiting.push({ row: [this.roomId, segment, JSON.stringify([text, ...this.answers])], then });
  }

  enter(stage, answerOf) {
    this.table.stage = stage;
    this.table.seats.forEach((seat, id) => Object.assign(seat, { done: false, answer: answerOf(id) }));
    this.show();
  }

  show() {
    if (mode !== "sync") this.broadcast("state", { ...this.table, seats: Object.fromEntries(this.table.seats) });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("opinions", OpinionRoom);
await server.listen(Number(port), "127.0.0.1");
console.log("listening");

// Each line asks for the bytes that are live.
for await (const _ of createInterface(process.stdin)) {
  gc();
  console.log(process.memoryUsage().heapUsed + process.memoryUsage().external);
}
process.exit();
