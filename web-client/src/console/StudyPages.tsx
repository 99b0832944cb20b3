import type { ComponentType } from "preact";
import { Awaited } from "../parts/Problem";
import { useApi } from "../protocol/api";
import type { Overview } from "../protocol/types";
import { linkTo } from "../route";
import { CompetitionsPage } from "./pages/CompetitionsPage";
import { ExportPage } from "./pages/ExportPage";
import { FeaturesPage } from "./pages/FeaturesPage";
import { HarvestPage } from "./pages/HarvestPage";
import { InsightsPage } from "./pages/InsightsPage";
import { OverviewPage } from "./pages/OverviewPage";
import { PlayersPage } from "./pages/PlayersPage";
import { PostsPage } from "./pages/PostsPage";
import { QualityPage } from "./pages/QualityPage";
import { ReviewPage } from "./pages/ReviewPage";
import { SettingsPage } from "./pages/SettingsPage";
import type { StudyPage } from "./study";

const POLL_MILLIS = 5000;
const PAGES: [label: string, Page: ComponentType<StudyPage>][] = [
  ["Overview", OverviewPage],
  ["Posts", PostsPage],
  ["Quality", QualityPage],
  ["Review", ReviewPage],
  ["Harvest", HarvestPage],
  ["Insights", InsightsPage],
  ["Features", FeaturesPage],
  ["Players", PlayersPage],
  ["Competitions", CompetitionsPage],
  ["Export", ExportPage],
  ["Settings", SettingsPage],
];

function lacks({ kind, rows }: Overview): string[] {
  return kind === "posts" || kind === "bookmarks"
    ? ["Quality", "Harvest", "Insights", "Features", "Competitions", ...(kind === "posts" ? [] : ["Posts"])]
    : ["Posts", ...(rows > 0 ? [] : ["Quality", "Insights"])];
}

export function StudyPages({ name, page = "overview" }: { name: string; page?: string | undefined }) {
  const {
    value: study,
    failure,
    reload,
  } = useApi<Overview>(`studies/${encodeURIComponent(name)}`, page === "overview" ? POLL_MILLIS : undefined);
  const Page = PAGES.find(([label]) => label.toLowerCase() === page)?.[1];
  if (!study) {
    return <Awaited failure={failure} doing="Opening the study" />;
  }

  return (
    <>
      <h1>{study.settings.title}</h1>
      <nav class="tabs" aria-label="Pages of the study">
        {PAGES.filter(([label]) => !lacks(study).includes(label)).map(([label]) => (
          <a
            key={label}
            href={linkTo("studies", name, label.toLowerCase())}
            aria-current={label.toLowerCase() === page && "page"}
          >
            {label}
          </a>
        ))}
      </nav>
      {study.rehearsal && <p class="lesson">This is a rehearsal: its answers may come from simulated players.</p>}
      {Page ? <Page key={name} study={study} onChange={reload} /> : <p role="alert">There is no such page.</p>}
    </>
  );
}
