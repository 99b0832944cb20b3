import type { ComponentChildren, ComponentType } from "preact";
import type { Reveal, State } from "../protocol/types";

/** All that the client needs to know of one game. */
export interface GameScreens {
  title: string;
  pitch: string;
  /** A small picture of the game being played. */
  Teaser: ComponentType;
  /** For a spectator too, who has no seat. */
  Play: ComponentType<{ state: State }>;
  /** Its children are a group's scores, to go below what matters most. */
  Reveal: ComponentType<{ state: State; reveal: Reveal; children: ComponentChildren }>;
  /** One answer to the problem with this text. */
  Answer: ComponentType<{ text: string; answer: unknown }>;
  headline(state: State, reveal: Reveal): string;
  /** What to call each reason for points. */
  awards: Record<string, string>;
}
