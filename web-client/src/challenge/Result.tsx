import { useState } from "preact/hooks";
import { counted } from "../parts/words";
import { useTune } from "../play/sound";
import { useOwn } from "../play/useOwn";
import { LevelBar } from "../profile/LevelBar";
import type { Achievements, AttemptView, Billing, Invitation, Mark } from "../protocol/types";
import { fullLink, homeLink } from "../route";
import { datesOf, hoursLeft } from "./dates";
import { Marks } from "./Marks";

const SQUARES: Record<Mark, string> = { skipped: "⬜", wrong: "⬛", close: "🟨", right: "✅" };

/** A finished attempt, in a form that can be shared without spoiling it. */
export function Result({
  study,
  challenge,
  attempt: { view, marks },
}: {
  study: Invitation;
  challenge: Billing;
  attempt: AttemptView;
}) {
  const [shown, setShown] = useState<"copied" | "text">();
  const { value: profile } = useOwn<Achievements>("me/profile");
  const score = view.seats[view.you]?.score ?? 0;
  const text = [
    `Hunch · ${challenge.daily ? study.title : challenge.title} · ${datesOf(challenge)}`,
    counted(score, "point"),
    ...marks.map((row) => row.map((mark) => SQUARES[mark]).join("")),
    fullLink("c", study.code, ...(challenge.daily ? [] : [challenge.key])),
  ].join("\n");
  useTune("end");

  // A page served without TLS can neither share nor copy, and shows the text to be copied by hand.
  function share() {
    setShown("text");
    void (navigator.share
      ? navigator.share({ text }).catch(() => {})
      : navigator.clipboard?.writeText(text).then(() => setShown("copied")));
  }

  return (
    <section class="card fields result" aria-label="Your result">
      <p class="card total">
        <strong>{score.toLocaleString("en")}</strong>
        <span>points</span>
      </p>
      <div class="grid">
        {marks.map((row, index) => (
          <Marks key={index} marks={row} />
        ))}
      </div>
      <button type="button" class="button primary" onClick={share}>
        {shown === "copied" ? "Copied" : "Share"}
      </button>
      {shown && <textarea aria-label="Result to share" rows={marks.length + 4} readOnly value={text} />}
      {profile && <LevelBar profile={profile} gained={score} />}
      {challenge.daily && <small>The next one comes in {counted(hoursLeft(challenge), "hour")}.</small>}
      <a href={homeLink(study.code)}>Play more</a>
    </section>
  );
}
