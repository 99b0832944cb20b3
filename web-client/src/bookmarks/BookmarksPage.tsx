import { useEffect } from "preact/hooks";
import { Page } from "../parts/Page";
import { Tabs } from "../parts/Tabs";
import { session, useSession } from "../play/session";
import { linkTo } from "../route";
import { ForYou } from "./ForYou";
import { Mine } from "./Mine";
import { People } from "./People";

const TABS = { "": "For you", mine: "Mine", people: "People" };

export function BookmarksPage({ tab }: { tab: string }) {
  const secret = useSession().identity?.secret;
  useEffect(() => void session.secret(), []);
  const Tab = tab === "mine" ? Mine : tab === "people" ? People : ForYou;
  return (
    <Page title="Bookmarks">
      <Tabs<string> labels={TABS} chosen={tab} onChoose={(choice) => location.assign(linkTo("bookmarks", choice))} />
      {secret ? <Tab key={secret} secret={secret} /> : <p class="quiet waiting">Connecting</p>}
    </Page>
  );
}
