import { useTune } from "../play/sound";
import type { Reveal } from "../protocol/types";

const COMMON_AWARDS: Record<string, string> = { first: "First", second: "Second", third: "Third", streak: "Streak" };

export function pointsOf(reveal: Reveal): number {
  return reveal.awards.reduce((sum, award) => sum + award.points, 0);
}

/** How a round came out for the player. `awards` names the game's own. */
export function Verdict({
  headline,
  reveal,
  awards,
}: {
  headline: string;
  reveal: Reveal;
  awards: Record<string, string>;
}) {
  const points = pointsOf(reveal);
  useTune(points > 0 ? "won" : "lost");
  return (
    <>
      <div id="verdict" class="verdict" data-won={points > 0} role="status">
        <h1>{headline}</h1>
        {points > 0 && <strong class="points">+{points}</strong>}
      </div>
      {points > 0 && (
        <ul class="awards">
          {reveal.awards.map(({ reason, points }, index) => (
            <li key={reason} style={{ "--order": index }}>
              {awards[reason] ?? COMMON_AWARDS[reason] ?? reason} <b>+{points}</b>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
