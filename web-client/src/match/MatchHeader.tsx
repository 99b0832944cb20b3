import { useEffect, useState } from "preact/hooks";
import { Avatar } from "../parts/Avatar";
import { Icon } from "../parts/Icon";
import { TimeBar } from "../parts/TimeBar";
import { noteThinking, useThinking } from "../play/thinking";
import type { State } from "../protocol/types";
import { MatchMenu } from "./MatchMenu";
import { isGroup, othersOf } from "./seats";

export function MatchHeader({ state }: { state: State }) {
  const { view } = state;
  const [menuIsOpen, setMenuIsOpen] = useState(false);
  const own = view.seats[view.you];
  return (
    <header>
      <div class="bar">
        <Others state={state} />
        {own && own.streak > 1 && (
          <span class="streak" role="img" aria-label={`${own.streak} in a row`}>
            <Icon name="streak" />
            {own.streak}
          </span>
        )}
        {own && (
          <output key={own.score} class="score" aria-label="Score">
            {own.score}
          </output>
        )}
        <button type="button" class="bare" aria-label="Menu" onClick={() => setMenuIsOpen(true)}>
          <Icon name="menu" />
        </button>
      </div>
      <div class="round">
        <span class="pie" style={{ "--done": view.progress }} />
        <span>
          Round {view.segment}
          {state.room && ` of ${view.segments}`}
        </span>
        <TimeBar key={view.stage} countdown={state.countdown} calm={view.stage !== "playing"} />
      </div>
      {menuIsOpen && <MatchMenu state={state} onClose={() => setMenuIsOpen(false)} />}
    </header>
  );
}

function Others({ state }: { state: State }) {
  const { view } = state;
  const thinking = useThinking();
  useEffect(() => {
    for (const seat of view.seats.keys()) {
      noteThinking(seat, false);
    }
  }, [view.stage]);
  const others = othersOf(state).map((other) => {
    const done = view.seats[other.seat]?.done;
    return {
      ...other,
      doing: done ? "done" : view.stage === "playing" && thinking.includes(other.seat) ? "thinking" : "",
    };
  });
  const [partner] = others;
  if (partner && !isGroup(state)) {
    return (
      <>
        <Avatar name={partner.name} kind={partner.kind} />
        <p class="who">
          <b dir="auto">{partner.name}</b>
          {partner.doing === "thinking" ? <small class="waiting">is thinking</small> : <small>{partner.status}</small>}
        </p>
      </>
    );
  }
  return (
    <ul class="crowd" aria-label="Players">
      {others.map(({ seat, name, kind, doing }) => (
        <li key={seat} title={name} data-doing={doing}>
          <Avatar name={name} kind={kind} />
          <span class="unseen">
            {name} {doing}
          </span>
        </li>
      ))}
    </ul>
  );
}
