import { useLayoutEffect, useRef } from "preact/hooks";
import { homeLink, linkTo } from "../route";

/** While the player is in a room, the page's address is its link. Afterwards they are taken home. */
export function useRoomLink(code: string | undefined): void {
  const before = useRef(code);
  useLayoutEffect(() => {
    // Someone who has opened another room's link is on their way there.
    if (code && !location.hash.startsWith("#/r/")) {
      location.replace(linkTo("r", code));
    } else if (!code && location.hash.toUpperCase() === `#/R/${before.current}`) {
      location.replace(homeLink());
    }
    before.current = code;
  }, [code]);
}
