import { useRef, useState } from "preact/hooks";
import type { State } from "../protocol/types";
import { session } from "./session";

/** Sends one move at a time, so that a double tap is one move. */
export function useMove(state: State) {
  const [sending, setSending] = useState(false);
  const inFlight = useRef(false);
  async function send(action: string, value?: unknown): Promise<boolean> {
    if (inFlight.current) {
      return false;
    }
    inFlight.current = true;
    setSending(true);
    session.tell(null);
    const counted = await session.move(state, action, value);
    inFlight.current = false;
    setSending(false);
    return counted;
  }
  return { send, sending };
}
