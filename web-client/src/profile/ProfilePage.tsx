import { GAMES } from "../games";
import { Form } from "../parts/Form";
import { Page } from "../parts/Page";
import { Awaited, Problem } from "../parts/Problem";
import { counted } from "../parts/words";
import type { Identity } from "../play/identities";
import { SoundSwitch } from "../play/SoundSwitch";
import { session, useSession } from "../play/session";
import { useOwn } from "../play/useOwn";
import { useChange } from "../protocol/api";
import type { Achievements } from "../protocol/types";
import { linkTo } from "../route";
import { LevelBar } from "./LevelBar";
import { Taught } from "./Taught";
import { TransferIn, TransferOut } from "./Transfer";

/** With a `transferCode`, the player has come by the link that carries them to this device. */
export function ProfilePage({ transferCode }: { transferCode: string }) {
  const { identity } = useSession();
  return identity && !transferCode ? (
    <Page title={identity.name}>
      <Profile identity={identity} />
      <Taught />
      <TransferOut />
      <TransferIn code="" />
      <a href={linkTo("bookmarks")}>Your bookmarks</a>
      <a href={linkTo("me")}>Your data</a>
    </Page>
  ) : (
    <Page title="Played before?">
      <TransferIn code={transferCode} />
    </Page>
  );
}

function Profile({ identity: { name, secret } }: { identity: Identity }) {
  const { value: profile, failure } = useOwn<Achievements>("me/profile");
  const renaming = useChange<Achievements>((renamed) => session.switchTo({ name: renamed.name, secret }));
  if (!profile) {
    return <Awaited failure={failure} doing="Looking" />;
  }
  const facts = [
    ["Points", profile.points.toLocaleString("en")],
    ["Longest streak", counted(profile.longestStreak, "day")],
    ...profile.bests.map(({ game, score }) => [
      `Best ${GAMES[game]?.title ?? "daily challenge"}`,
      score.toLocaleString("en"),
    ]),
  ];
  return (
    <section class="card fields" aria-label="Your play">
      <LevelBar profile={profile} />
      <ul class="lines">
        {facts.map(([what, value]) => (
          <li key={what}>
            <span>{what}</span> <b>{value}</b>
          </li>
        ))}
      </ul>
      <Form class="columns" onSubmit={(fields) => void renaming.send("PATCH", "me/profile", fields, secret)}>
        <label>
          Your name in rankings
          <input name="name" required maxLength={20} autocomplete="off" dir="auto" defaultValue={name} />
        </label>
        <button type="submit" class="button small">
          Save
        </button>
      </Form>
      <Problem failure={renaming.failure} />
      <SoundSwitch />
    </section>
  );
}
