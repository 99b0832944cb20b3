import { useEffect } from "preact/hooks";
import { useOwn } from "../play/useOwn";
import type { Attendance } from "../protocol/types";

const RETURN_MILLIS = 3000;

/** How far a participant from Prolific is. With `returning`, one who is done is sent back there. */
export function PaidTask({ study, returning = false }: { study: string; returning?: boolean }) {
  const { value } = useOwn<Attendance>(`me/studies/${encodeURIComponent(study)}`);
  const task = value?.task;
  const completion = task?.completion;

  useEffect(() => {
    const timer = completion && returning ? setTimeout(() => location.assign(completion), RETURN_MILLIS) : undefined;
    return () => clearTimeout(timer);
  }, [completion]);

  if (!task) {
    return null;
  }
  return (
    <p class="lesson task" role="status">
      {completion ? (
        <>
          <b>Your task is complete. Thank you!</b> <a href={completion}>Return to Prolific</a>
        </>
      ) : (
        <>
          You have played {task.rounds} of the {task.needed} rounds of your Prolific task. Skipped ones do not count.
          <progress value={task.rounds} max={task.needed} />
        </>
      )}
    </p>
  );
}
