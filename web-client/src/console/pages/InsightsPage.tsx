import { useEffect, useMemo } from "preact/hooks";
import { Picture } from "../../insights/Picture";
import type { Source } from "../../insights/source";
import { Awaited } from "../../parts/Problem";
import { request, useApi } from "../../protocol/api";
import type { Insights, MiningStatus } from "../../protocol/types";
import { pathOf, type StudyPage } from "../study";
import { MinerPanel } from "./MinerPanel";

const POLL_MILLIS = 2000;

export function InsightsPage({ study }: StudyPage) {
  const path = pathOf(study);
  const { value: insights, failure, reload } = useApi<Insights>(`${path}/insights`);
  const { value: status, reload: poll } = useApi<MiningStatus>(`${path}/mining`);
  const busy = status && (status.mined < status.rows || status.retraining !== null);
  useEffect(() => {
    const timer = busy ? setTimeout(poll, POLL_MILLIS) : undefined;
    return () => clearTimeout(timer);
  }, [status]);
  // Drawing reads the whole study, so while it is mined the picture is redrawn only each time that the part read doubles.
  const stage = status && (busy ? Math.ceil(Math.log2(status.mined + 1)) : "done");
  useEffect(() => void (insights && reload()), [stage]);
  const source = useMemo<Source>(
    () => ({
      excerpts: (filter, most) =>
        request("GET", `${path}/excerpts?${new URLSearchParams({ ...filter, most: `${most}` })}`),
      lexicon: () => request("GET", `${path}/lexicon`),
    }),
    [path, insights],
  );
  return (
    <>
      {status && status.mined < status.rows && (
        <label class="miner quiet">
          The miner has read {status.mined.toLocaleString("en")} of {status.rows.toLocaleString("en")} rows.
          <progress value={status.mined} max={status.rows} />
        </label>
      )}
      {!insights && <Awaited failure={failure} doing="Reading the study" />}
      {insights && <Picture insights={insights} source={source} />}
      {status && <MinerPanel path={path} status={status} onChange={poll} />}
    </>
  );
}
