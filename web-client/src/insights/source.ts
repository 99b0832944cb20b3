import type { Answer } from "../protocol/api";
import type { Excerpts, LexiconLine, Polarity } from "../protocol/types";

export interface Filter {
  feature?: string;
  polarity?: Polarity;
  search: string;
}

/** Where the picture gets its details: from the server, or from within a report. */
export interface Source {
  excerpts(filter: Filter, most: number): Promise<Answer<Excerpts>>;
  lexicon(): Promise<Answer<LexiconLine[]>>;
}

export function nameOf(feature: string): string {
  return feature || "(not named)";
}
