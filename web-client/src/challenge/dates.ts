import type { Billing } from "../protocol/types";

const DATES = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });
const HOUR_MILLIS = 3_600_000;

export function datesOf({ opens, closes }: Billing): string {
  return DATES.formatRange(new Date(opens), new Date(closes));
}

/** Until the end of its last day, or 0. */
export function hoursLeft({ closes }: Billing): number {
  return Math.max(0, Math.ceil((Date.parse(closes) - Date.now()) / HOUR_MILLIS) + 24);
}
