import type { ComponentType } from "preact";
import type { Reveal, State } from "../protocol/types";

/** All that the client needs to know of one game. */
export interface GameScreens {
  title: string;
  pitch: string;
  /** A small picture of the game being played. */
  Teaser: ComponentType;
  Play: ComponentType<{ state: State }>;
  Reveal: ComponentType<{ state: State; reveal: Reveal }>;
  headline(state: State, reveal: Reveal): string;
  /** What to call each reason for points. */
  awards: Record<string, string>;
}
