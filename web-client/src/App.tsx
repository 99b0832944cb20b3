import { useEffect } from "preact/hooks";
import { LazyBookmarks } from "./bookmarks/LazyBookmarks";
import { ChallengePage } from "./challenge/ChallengePage";
import { LazyConsole } from "./console/LazyConsole";
import { Home } from "./home/Home";
import { Lobby } from "./lobby/Lobby";
import { MatchScreen } from "./match/MatchScreen";
import { Consent } from "./participant/Consent";
import { YourData } from "./participant/YourData";
import { Notices } from "./play/Notices";
import { session, useSession } from "./play/session";
import { LeaderboardPage } from "./profile/LeaderboardPage";
import { ProfilePage } from "./profile/ProfilePage";
import { HostPage } from "./room/HostPage";
import { JoinPage } from "./room/JoinPage";
import { RoomPage } from "./room/RoomPage";
import { TeachPage } from "./room/TeachPage";
import { useRoomLink } from "./room/useRoomLink";
import { useRoute } from "./route";

const CONSOLE_PAGES = ["studies", "new", "account", "setup", "operations"];

export function App() {
  const route = useRoute();
  return CONSOLE_PAGES.includes(route[0] ?? "") ? (
    <LazyConsole route={route} />
  ) : route[0] === "me" ? (
    <YourData />
  ) : (
    <Play route={route} />
  );
}

function Play({ route }: { route: string[] }) {
  const { place, room, wanted, awaitingConsent } = useSession();
  useEffect(() => session.resume(), []);
  useEffect(() => session.leaveTheEnd(), [route]);
  useRoomLink(room?.code);
  const atAnotherDoor = route[0] === "r" && route[1]?.toUpperCase() !== room?.code;
  return (
    <>
      {awaitingConsent ? (
        <Consent
          study={awaitingConsent.study}
          onAgree={() => session.enter(awaitingConsent, true)}
          onDecline={() => session.decline()}
        />
      ) : place.type === "state" && !atAnotherDoor ? (
        <MatchScreen key={place.match} state={place} />
      ) : room && !atAnotherDoor ? (
        <RoomPage room={room} />
      ) : wanted?.message.type === "queue" || place.type === "queued" || place.type === "offer" ? (
        <Lobby />
      ) : (
        <Page key={route.join("/")} route={route} />
      )}
      <Notices />
    </>
  );
}

function Page({ route: [page, code = "", key] }: { route: string[] }) {
  switch (page) {
    case "r":
      return <JoinPage code={code} />;
    case "host":
      return <HostPage study={code} />;
    case "class":
      return <TeachPage />;
    case "c":
      return <ChallengePage study={code} challenge={key ?? "today"} />;
    case "board":
      return <LeaderboardPage study={code} />;
    case "bookmarks":
      return <LazyBookmarks tab={code} />;
    case "profile":
      return <ProfilePage transferCode={code} />;
    default:
      return <Home code={page === "s" ? code : undefined} />;
  }
}
