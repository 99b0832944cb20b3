import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Home } from "./home/Home";
import { Lobby } from "./lobby/Lobby";
import { MatchScreen } from "./match/MatchScreen";
import { Consent } from "./participant/Consent";
import { YourData } from "./participant/YourData";
import { Notices } from "./play/Notices";
import { session, useSession } from "./play/session";
import { useRoute } from "./route";

const CONSOLE_PAGES = ["studies", "new", "account", "setup"];

export function App() {
  const route = useRoute();
  return CONSOLE_PAGES.includes(route[0] ?? "") ? (
    <LazyConsole route={route} />
  ) : route[0] === "me" ? (
    <YourData />
  ) : (
    <Play code={route[0] === "s" ? route[1] : undefined} />
  );
}

function Play({ code }: { code: string | undefined }) {
  const { place, wanted, awaitingConsent } = useSession();
  useEffect(() => session.resume(), []);
  return (
    <>
      {place.type === "state" ? (
        <MatchScreen key={place.match} state={place} />
      ) : awaitingConsent ? (
        <Consent asked={awaitingConsent} />
      ) : wanted || place.type !== "idle" ? (
        <Lobby />
      ) : (
        <Home code={code} />
      )}
      <Notices />
    </>
  );
}

/** Players never download the researcher's pages. */
function LazyConsole({ route }: { route: string[] }) {
  const [loaded, setLoaded] = useState<{ Console: ComponentType<{ route: string[] }> }>();
  useEffect(() => void import("./console/Console").then(setLoaded), []);
  return loaded ? <loaded.Console route={route} /> : null;
}
