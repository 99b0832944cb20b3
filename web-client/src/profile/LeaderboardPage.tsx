import { useState } from "preact/hooks";
import { Page } from "../parts/Page";
import { Awaited } from "../parts/Problem";
import { Tabs } from "../parts/Tabs";
import { useOwn } from "../play/useOwn";
import type { Ranking } from "../protocol/types";
import { homeLink, linkTo } from "../route";
import { RankingList } from "./RankingList";

export function LeaderboardPage({ study }: { study: string }) {
  const [period, setPeriod] = useState<"day" | "week" | "all">("day");
  const { value: ranking, failure } = useOwn<Ranking>(`play/${encodeURIComponent(study)}/leaderboard?period=${period}`);
  return (
    <Page title="Leaderboard" study={study}>
      <Tabs labels={{ day: "Today", week: "This week", all: "All time" }} chosen={period} onChoose={setPeriod} />
      {!ranking ? (
        <Awaited failure={failure} doing="Counting" />
      ) : ranking.players === 0 ? (
        <p class="card">Nobody yet. One round puts you first.</p>
      ) : (
        <RankingList study={study} ranking={ranking} />
      )}
      <a class="button primary" href={homeLink(study)}>
        Play
      </a>
      {ranking?.you && <a href={linkTo("profile")}>Change your name</a>}
    </Page>
  );
}
