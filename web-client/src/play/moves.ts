import type { Move } from "../protocol/types";

/** The moves that the server has not answered. One that the network loses is sent again, under the same id. */
export class UnansweredMoves {
  private readonly byId = new Map<string, { move: Move; match: string; settle(counted: boolean): void }>();

  /** Resolves to whether it counted. */
  add(move: Move, match: string): Promise<boolean> {
    return new Promise((settle) => this.byId.set(move.id, { move, match, settle }));
  }

  settle(id: string, counted: boolean): void {
    this.byId.get(id)?.settle(counted);
    this.byId.delete(id);
  }

  /** Those of the match that the player has come back to. The others are given up. */
  toSendAgain(match: string | null): Move[] {
    for (const [id, unanswered] of this.byId) {
      if (unanswered.match !== match) {
        this.settle(id, false);
      }
    }
    return [...this.byId.values()].map(({ move }) => move);
  }
}
