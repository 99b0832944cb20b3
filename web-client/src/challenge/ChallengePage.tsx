import { useState } from "preact/hooks";
import { Consent } from "../participant/Consent";
import { prolificIds } from "../participant/prolific";
import { Page } from "../parts/Page";
import { Awaited, Problem } from "../parts/Problem";
import { counted } from "../parts/words";
import { session } from "../play/session";
import { useOwn } from "../play/useOwn";
import { RankingList } from "../profile/RankingList";
import { useApi, useChange } from "../protocol/api";
import type { Beginning, ChallengeView, Invitation } from "../protocol/types";
import { datesOf } from "./dates";
import { Guessing } from "./Guessing";
import { Result } from "./Result";

/** A day's challenge or a competition: before, during and after the player's one attempt. */
export function ChallengePage({ study, challenge: key }: { study: string; challenge: string }) {
  const root = `play/${encodeURIComponent(study)}`;
  const { value: invitation } = useApi<Invitation>(root);
  const { value: first, failure } = useOwn<ChallengeView>(`${root}/challenges/${encodeURIComponent(key)}`);
  const [latest, setLatest] = useState<ChallengeView>();
  const beginning = useChange(setLatest);
  const shown = latest ?? first;
  if (!shown || !invitation) {
    return (
      <Page title="Challenge" study={study}>
        <Awaited failure={failure} doing="One moment" />
      </Page>
    );
  }

  const { challenge, attempt, ranking } = shown;
  // By its own key from here on, since "today" may end in the middle of it.
  const path = `${root}/challenges/${challenge.key}`;
  const begin = async (consents: boolean) =>
    beginning.send(
      "POST",
      path,
      { enrolment: { consents, prolific: prolificIds() } } satisfies Beginning,
      await session.secret(),
    );

  if (beginning.failure?.code === "consent-needed") {
    return <Consent study={study} onAgree={() => begin(true)} onDecline={beginning.clear} />;
  }
  if (attempt && attempt.view.stage !== "over" && (!ranking || (attempt.view.reveal && attempt.view.progress >= 1))) {
    return <Guessing path={path} study={invitation} title={challenge.title} attempt={attempt} onStep={setLatest} />;
  }
  return (
    <Page title={challenge.title} study={study}>
      <p class="quiet" dir="auto">
        {invitation.title} · {datesOf(challenge)}
      </p>
      {attempt ? (
        <Result study={invitation} challenge={challenge} attempt={attempt} />
      ) : (
        <section class="card fields">
          <p>
            Guess {counted(challenge.features, invitation.kind === "features" ? "word" : "feature")} from hints. Each
            wrong guess brings another hint, and fewer hints earn more. There is no clock, and everyone gets the same
            ones, once.
          </p>
          <Problem failure={beginning.failure} />
          <button
            type="button"
            class="button primary"
            disabled={!challenge.open || beginning.sending}
            onClick={() => begin(false)}
          >
            {challenge.open ? "Start" : "Not open today"}
          </button>
        </section>
      )}
      {ranking && ranking.players > 0 && <RankingList study={study} ranking={ranking} />}
    </Page>
  );
}
