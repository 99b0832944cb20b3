// The same players for either server: each locks in an opinion and goes on from its reveal, after a pause.
// Usage: node load.js PLAYERS PACE_MILLIS colyseus URL, or … hunch URL TOKEN STUDY_CODE
// It prints a line once all are seated. Each line that it reads then asks for the figures since the last.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import WebSocket from "ws";

const [count, pace, kind, url, token, study] = process.argv.slice(2);
const READING = { opinions: [{ feature: { start: 4, end: 8 }, words: [], polarity: "positive" }] };
const PATIENCE_MILLIS = 5000;
const players = [];
let latencies = [];
let refused = 0;

/** A move is answered when the player is shown a state that has taken it in. */
class Player {
  moment = "";
  sentAt = 0;

  constructor(send, leave) {
    Object.assign(this, { send, leave });
    this.seated = new Promise((resolve) => (this.onSeated = resolve));
    players.push(this);
  }

  see(stage, segment, done) {
    this.onSeated();
    const moment = `${stage} ${segment}`;
    if (this.sentAt && (done || moment !== this.moment)) {
      latencies.push(performance.now() - this.sentAt);
      this.sentAt = 0;
    }
    if (moment !== this.moment && (stage === "playing" || stage === "revealing")) {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => {
        this.sentAt = performance.now();
        this.send(stage === "playing" ? "lock" : "next", segment);
      }, pace * (0.5 + Math.random()));
    }
    this.moment = moment;
  }
}

async function joinColyseus() {
  const room = await new Client(url).joinOrCreate("opinions");
  const player = new Player((move) => room.send(move, move === "lock" ? READING : undefined), () => room.leave());
  const see = ({ stage, segment }, seat) => stage && player.see(stage, segment, seat?.done);
  room.onStateChange((state) => see(state, state.seats.get(room.sessionId)));
  room.onMessage("state", (state) => see(state, state.seats[room.sessionId]));
}

async function joinHunch() {
  const socket = new WebSocket(`${url.replace("http", "ws")}/play`);
  const say = (message) => socket.send(JSON.stringify(message));
  const queue = () => say({ type: "queue", study, game: "opinion-match" });
  let moves = 0;
  const player = new Player(
    (move, segment) => say(move === "lock" ? { type: "move", id: `${++moves}`, segment, action: move, value: READING } : { type: move, segment }),
    () => {
      socket.removeAllListeners("message");
      say({ type: "leave" });
    },
  );
  socket.on("open", () => say({ type: "hello", token }));
  socket.on("message", (bytes) => {
    const { type, view, ready } = JSON.parse(bytes);
    if (type === "state") player.see(view.stage, view.segment, view.seats[view.you].done);
    if (type === "idle" || view?.stage === "over") queue();
    if (type === "offer" && !ready) say({ type: "ready" });
    if (type === "error") refused++;
  });
  await new Promise((resolve) => socket.once("message", resolve));
}

const AT_ONCE = 20;
await Promise.all(
  Array.from({ length: AT_ONCE }, async () => {
    for (let joined = 0; joined < count / AT_ONCE; joined++) await (kind === "hunch" ? joinHunch() : joinColyseus());
  }),
);
await Promise.all(players.map(({ seated }) => seated));
console.log("seated");

for await (const _ of createInterface(process.stdin)) {
  const sorted = latencies.sort((one, other) => one - other);
  const unanswered = players.filter(({ sentAt }) => sentAt && performance.now() - sentAt > PATIENCE_MILLIS).length;
  console.log(JSON.stringify({ moves: sorted.length, p99: sorted[Math.floor(sorted.length * 0.99)] ?? 0, failed: unanswered + refused }));
  [latencies, refused] = [[], 0];
}
for (const player of players) {
  clearTimeout(player.timer);
  player.leave();
}
await sleep(2000);
process.exit();
