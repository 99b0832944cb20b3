import { useState } from "preact/hooks";
import { featureGuess } from "../games/feature-guess";
import { Exchange } from "../games/feature-guess/Exchange";
import { Secret, secretsOf } from "../games/feature-guess/Secret";
import { NextButton } from "../match/NextButton";
import { Verdict } from "../match/Verdict";
import { Board } from "../parts/Board";
import { Icon } from "../parts/Icon";
import { Report } from "../parts/Report";
import { Sheet } from "../parts/Sheet";
import { TypeBox } from "../parts/TypeBox";
import { SoundSwitch } from "../play/SoundSwitch";
import { session } from "../play/session";
import { request } from "../protocol/api";
import type { AttemptView, ChallengeView, Invitation, NextStep, StepKind } from "../protocol/types";
import { homeLink } from "../route";
import { Marks } from "./Marks";

interface Props {
  path: string;
  study: Invitation;
  title: string;
  attempt: AttemptView;
  onStep(latest: ChallengeView): void;
}

export function Guessing({ path, study, title, attempt: { view, steps, hints, marks }, onStep }: Props) {
  const [menuIsOpen, setMenuIsOpen] = useState(false);
  const tried = marks.at(-1) ?? [];
  const score = view.seats[view.you]?.score;

  async function take(kind: StepKind, guess: string | null = null) {
    const { value, failure } = await request<ChallengeView>(
      "POST",
      `${path}/steps`,
      { after: steps, step: { kind, guess } } satisfies NextStep,
      await session.secret(),
    );
    session.tell(failure?.message ?? null);
    value && onStep(value);
    return !failure;
  }

  return (
    <main class="screen match" data-stage={view.stage}>
      <header>
        <div class="bar">
          <p class="who">
            <b dir="auto">{title}</b>
            <small>{view.seats[0]?.kind === "replay" ? "hints from earlier players" : "hints from the house"}</small>
          </p>
          <output key={score} class="score" aria-label="Score">
            {score}
          </output>
          <button type="button" class="bare" aria-label="Menu" onClick={() => setMenuIsOpen(true)}>
            <Icon name="menu" />
          </button>
        </div>
        <div class="round bar">
          <span>
            Round {view.segment} of {view.segments}
          </span>
          <Marks marks={tried} of={hints} />
        </div>
      </header>
      <Board key={`${view.segment} ${view.stage}`}>
        {view.reveal ? (
          <Verdict
            headline={view.reveal.verdict.solvers.length > 0 ? "Got it!" : "That one got away"}
            reveal={view.reveal}
            awards={featureGuess.awards}
          />
        ) : (
          <h1 class="unseen">Round {view.segment}</h1>
        )}
        <Secret
          label={
            view.reveal
              ? "The secret was"
              : study.kind === "features"
                ? "A word from the list"
                : `A feature in ${study.title}`
          }
          secret={secretsOf(view)[0]}
        />
        <Exchange state={{ view, people: [] }} />
      </Board>
      <div class="dock">
        {view.reveal ? (
          <NextButton last={view.progress >= 1} onNext={() => take("next")} />
        ) : (
          <>
            <TypeBox
              label={tried.length + 1 === hints ? "Your last guess" : "Your guess"}
              verb="Guess"
              onSend={(guess) => take("guess", guess)}
            />
            <button type="button" class="link" onClick={() => take("more")}>
              {tried.length + 1 === hints ? "Give up" : "Another hint"}
            </button>
          </>
        )}
      </div>
      {menuIsOpen && (
        <Sheet title={title} onClose={() => setMenuIsOpen(false)}>
          <SoundSwitch />
          <Report
            label="Report this round"
            of="problem"
            onReport={async (reason) => request("POST", `${path}/reports`, { reason }, await session.secret())}
          />
          <a class="button small" href={homeLink(study.code)}>
            Finish later
          </a>
        </Sheet>
      )}
    </main>
  );
}
