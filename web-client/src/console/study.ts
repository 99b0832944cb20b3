import type { Overview } from "../protocol/types";
import { linkTo } from "../route";

export interface StudyPage {
  study: Overview;
  /** Has the study read again. */
  onChange(): void;
}

export function pathOf({ name }: Overview): string {
  return `studies/${encodeURIComponent(name)}`;
}

export function fullLink(...route: string[]): string {
  return new URL(location.pathname + linkTo(...route), location.href).href;
}

export function percent(share: number | null | undefined): string {
  return share === null || share === undefined ? "–" : `${(100 * share).toFixed(share > 0.9 && share < 1 ? 1 : 0)}%`;
}
