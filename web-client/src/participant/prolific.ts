import type { Prolific } from "../protocol/types";
import { linkParameter } from "../route";

/** The ids that Prolific has put in this page's link, if it has. */
export function prolificIds(): Prolific | null {
  const participant = linkParameter("PROLIFIC_PID");
  return participant
    ? { participant, study: linkParameter("STUDY_ID") ?? "", session: linkParameter("SESSION_ID") ?? "" }
    : null;
}
