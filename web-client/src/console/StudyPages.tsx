import type { ComponentType } from "preact";
import type { Overview } from "../protocol/types";
import { linkTo } from "../route";
import { HarvestPage } from "./HarvestPage";
import { InsightsPage } from "./InsightsPage";

const PAGES: [path: string, label: string, Page: ComponentType<{ study: Overview }>][] = [
  ["insights", "Insights", InsightsPage],
  ["harvest", "Harvest", HarvestPage],
];

export function StudyPages({ study, page = "insights" }: { study: Overview; page?: string | undefined }) {
  const Page = PAGES.find(([path]) => path === page)?.[2];
  return (
    <>
      <h1>{study.title}</h1>
      <nav class="tabs" aria-label="Pages of the study">
        {PAGES.map(([path, label]) => (
          <a key={path} href={linkTo("studies", study.name, path)} aria-current={path === page && "page"}>
            {label}
          </a>
        ))}
      </nav>
      {study.rehearsal && <p class="lesson">This is a rehearsal: its answers may come from simulated players.</p>}
      {Page ? <Page key={study.name} study={study} /> : <p role="alert">There is no such page.</p>}
    </>
  );
}
