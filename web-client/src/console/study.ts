import type { Overview } from "../protocol/types";

export interface StudyPage {
  study: Overview;
  /** Has the study read again. */
  onChange(): void;
}

export function pathOf({ name }: Overview): string {
  return `studies/${encodeURIComponent(name)}`;
}

export function percent(share: number | null | undefined): string {
  return share === null || share === undefined ? "–" : `${(100 * share).toFixed(share > 0.9 && share < 1 ? 1 : 0)}%`;
}
