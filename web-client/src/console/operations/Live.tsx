import { useState } from "preact/hooks";
import { Awaited } from "../../parts/Problem";
import { counted } from "../../parts/words";
import { useApi } from "../../protocol/api";
import type { Activity } from "../../protocol/types";
import { Chart } from "./Chart";

const POLL_MILLIS = 3000;

function per(amount: number, count: number): number | null {
  return count === 0 ? null : amount / count;
}

export function Live() {
  const [stretch, setStretch] = useState("minutes");
  const { value: activity, failure } = useApi<Activity>(`operations/activity?stretch=${stretch}`, POLL_MILLIS);
  if (!activity) {
    return <Awaited failure={failure} doing="Looking" />;
  }
  const perMinute = (count: number) => (60_000 * count) / activity.stepMillis;
  return (
    <>
      <ul class="card lines" aria-label="Nodes">
        {activity.nodes.map(({ name, alive, players, waiting, matches, heapPercent }) => (
          <li key={name}>
            <b>{name}</b>
            {alive ? (
              <span>
                {counted(players, "player")} · {waiting} waiting · {counted(matches, "match", "matches")} · heap{" "}
                {heapPercent}%
              </span>
            ) : (
              <span class="problem">Not answering</span>
            )}
          </li>
        ))}
      </ul>
      <section class="card fields" aria-label="Over time">
        <select
          aria-label="Stretch of time"
          value={stretch}
          onChange={(event) => setStretch(event.currentTarget.value)}
        >
          <option value="minutes">The last ten minutes</option>
          <option value="hour">The last hour</option>
          <option value="day">The last day</option>
        </select>
        <div class="charts">
          <Chart name="Players" activity={activity} of={({ players }) => players} />
          <Chart name="Matches" activity={activity} of={({ matches }) => matches} />
          <Chart name="Rounds a minute" activity={activity} of={({ segments }) => perMinute(segments)} />
          <Chart name="Waiting for a partner" activity={activity} of={({ waiting }) => waiting} />
          <Chart
            name="Mean wait"
            unit=" s"
            activity={activity}
            of={({ waitMillis, waits }) => per(waitMillis / 1000, waits)}
          />
          <Chart name="Left a line" activity={activity} of={({ gaveUp }) => gaveUp} />
          <Chart
            name="Agreement"
            unit="%"
            activity={activity}
            of={({ passed, segments }) => per(100 * passed, segments)}
          />
          <Chart
            name="With a replay"
            unit="%"
            activity={activity}
            of={({ replayed, segments }) => per(100 * replayed, segments)}
          />
          <Chart name="Move, p99" unit=" ms" activity={activity} of={({ moveMillis }) => moveMillis} />
          <Chart name="Write lag, p99" unit=" ms" activity={activity} of={({ writeMillis }) => writeMillis} />
          <Chart name="Errors" alarming activity={activity} of={({ errors }) => errors} />
          <Chart name="Nodes" activity={activity} of={({ nodes }) => nodes} />
        </div>
      </section>
    </>
  );
}
