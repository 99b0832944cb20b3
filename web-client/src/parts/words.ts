import type { Frame, Polarity, Reason } from "../protocol/types";

export const POLARITY_NAMES: Record<Polarity, string> = {
  positive: "Good",
  negative: "Bad",
  neutral: "Neutral",
  none: "No opinion",
};

export const LEAD_INS: Record<Frame, string> = {
  good: "A good one is",
  bad: "A bad one is",
  value: "A typical value is",
  free: "",
};

export const REPORT_REASONS: Record<Reason, string> = {
  unreadable: "Unreadable",
  offensive: "Offensive",
  personal: "Personal details",
  cheating: "Cheating",
  other: "Something else",
};

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

export function ordinal(place: number): string {
  const endings: Record<string, string> = { one: "st", two: "nd", few: "rd" };
  return place + (endings[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th");
}
