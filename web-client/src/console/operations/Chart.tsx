import { useState } from "preact/hooks";
import type { Activity, Moment } from "../../protocol/types";

const STEPS = 60;
const HEIGHT = 30;

interface Props {
  name: string;
  activity: Activity;
  /** Null where there was nothing to measure. */
  of(moment: Moment): number | null;
  unit?: string;
  alarming?: boolean;
}

/** One figure over time, as bars from zero. Its number is the latest, or that of the bar under the pointer. */
export function Chart({ name, activity: { moments, stepMillis }, of, unit = "", alarming = false }: Props) {
  const [pointedAt, setPointedAt] = useState<number>();
  const shown = moments.find(({ at }) => at === pointedAt) ?? moments.at(-1);
  const last = moments.at(-1)?.at ?? 0;
  const most = Math.max(0, ...moments.map((moment) => of(moment) ?? 0));
  const text = (value: number | null) =>
    value === null ? "–" : value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 1 : 0 }) + unit;
  return (
    <figure class="figure chart" aria-label={name} data-alarming={alarming}>
      <figcaption>{name}</figcaption>
      <strong>{text(shown ? of(shown) : null)}</strong>
      <svg
        viewBox={`0 0 ${STEPS} ${HEIGHT}`}
        preserveAspectRatio="none"
        aria-hidden="true"
        onPointerLeave={() => setPointedAt(undefined)}
      >
        {moments.map((moment) => {
          const x = STEPS - 1 - (last - moment.at) / stepMillis;
          const height = (HEIGHT * (of(moment) ?? 0)) / (most || 1);
          return (
            <g key={moment.at} onPointerEnter={() => setPointedAt(moment.at)}>
              <rect x={x} width={1} height={HEIGHT} />
              <rect class="amount" x={x} y={HEIGHT - height} width={0.85} height={height} />
            </g>
          );
        })}
      </svg>
      <small>{shown && pointedAt ? `at ${new Date(shown.at).toLocaleTimeString()}` : `peak ${text(most)}`}</small>
    </figure>
  );
}
