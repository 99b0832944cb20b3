import { useState } from "preact/hooks";
import { GAMES } from "../games";
import { Confirm } from "../parts/Confirm";
import { Logo } from "../parts/Logo";
import { Standings } from "../parts/Standings";
import { Tabs } from "../parts/Tabs";
import { counted, ordinal } from "../parts/words";
import { SoundSwitch } from "../play/SoundSwitch";
import { session } from "../play/session";
import { useTune } from "../play/sound";
import type { RoomState } from "../protocol/types";
import { DebriefList } from "./DebriefList";
import { HostControls } from "./HostControls";
import { isHost, ownIn } from "./hosting";
import { Invite } from "./Invite";
import { MemberList, MemberSheet } from "./Members";
import { WatchSwitch } from "./WatchSwitch";

/** A room, for whoever is at none of its matches. At a teacher's desk it is the screen for the projector. */
export function RoomPage({ room }: { room: RoomState }) {
  const [chosen, setChosen] = useState<number>();
  const [tab, setTab] = useState<"standings" | "debrief">("standings");
  const teaching = room.form === "class" && isHost(room);
  const finished = room.stage === "finished";
  const players = room.members.filter(({ watching, points }) => !watching || points > 0);
  const rows = players.map(({ number, name, points }) => ({
    key: number,
    name,
    points,
    you: number === room.you,
    onChoose: () => setChosen(number),
  }));
  const member = room.members.find(({ number }) => number === chosen);
  useTune(finished ? "end" : "said", finished || room.members.length);
  return (
    <main class="page room" data-stage={room.stage === "playing" ? "under-way" : room.stage} data-form={room.form}>
      <header class="bar">
        <Logo />
        <span class="tools">
          <SoundSwitch />
          {teaching ? (
            <Confirm label="Close the class" question="Close it, with its debrief?" onConfirm={() => session.leave()} />
          ) : (
            <button type="button" class="button small" onClick={() => session.leave()}>
              Leave
            </button>
          )}
        </span>
      </header>
      <h1 key={room.stage} dir="auto" aria-live="polite">
        {headline(room)}
      </h1>
      <div class="fields stage">
        {room.stage === "gathering" ? (
          <MemberList
            room={room}
            members={room.members.filter(({ host }) => !(host && room.form === "class"))}
            onChoose={setChosen}
          />
        ) : (
          <>
            {finished && (
              <Tabs labels={{ standings: "Standings", debrief: "Debrief" }} chosen={tab} onChoose={setTab} />
            )}
            {finished && tab === "debrief" ? (
              <DebriefList code={room.code} />
            ) : (
              <Standings label="Standings" rows={rows} />
            )}
            <MemberList
              room={room}
              members={room.members.filter((other) => !players.includes(other) && !other.host)}
              onChoose={setChosen}
            />
          </>
        )}
      </div>
      <aside class="fields">
        {(room.stage === "gathering"
          ? room.form === "party" || ownIn(room)?.watching
          : teaching || room.form === "party") && <Invite room={room} />}
        <section class="card fields controls" aria-label="Next">
          {isHost(room) ? <HostControls room={room} /> : <Waiting room={room} />}
          {!teaching && <WatchSwitch room={room} />}
        </section>
      </aside>
      {member && <MemberSheet room={room} member={member} onClose={() => setChosen(undefined)} />}
    </main>
  );
}

function headline(room: RoomState): string {
  const own = ownIn(room);
  const playing = room.members.filter(({ watching }) => !watching);
  if (room.stage === "gathering") {
    return room.form === "class" && !own?.watching
      ? `You’re in, ${own?.name}`
      : `${counted(playing.length, room.form === "class" ? "pupil" : "player")} here`;
  }
  if (room.stage === "playing") {
    return `${playing.filter(({ busy }) => busy).length} still playing`;
  }
  const best = Math.max(...room.members.map(({ points }) => points));
  const winners = room.members.filter(({ points }) => points === best);
  if (best === 0) {
    return "That’s the match";
  }
  if (own && own.points > 0) {
    return own.points === best
      ? "You win!"
      : `You came ${ordinal(1 + room.members.filter(({ points }) => points > own.points).length)}`;
  }
  return winners.length > 3
    ? `${winners.length} share first place!`
    : `${new Intl.ListFormat("en-GB").format(winners.map(({ name }) => name))} ${winners.length > 1 ? "win" : "wins"}!`;
}

function Waiting({ room }: { room: RoomState }) {
  return (
    <>
      {room.stage === "gathering" && room.games.length === 1 && <p>{GAMES[room.game]?.pitch}</p>}
      <p class="prompt waiting">
        Waiting for{" "}
        {room.stage === "playing"
          ? "the others"
          : room.form === "class"
            ? "your teacher"
            : `${room.members.find(({ host }) => host)?.name ?? "a host"} to start`}
      </p>
    </>
  );
}
