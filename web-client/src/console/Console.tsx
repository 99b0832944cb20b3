import { Logo } from "../parts/Logo";
import { Problem } from "../parts/Problem";
import { request, useApi } from "../protocol/api";
import type { Profile } from "../protocol/types";
import { linkTo } from "../route";
import { AccountForm, SetupForm } from "./account/AccountForm";
import { AccountPage } from "./account/AccountPage";
import { ImportForm } from "./intake/ImportForm";
import { WordListForm } from "./intake/WordListForm";
import { OperationsPage } from "./operations/OperationsPage";
import { StudyList } from "./StudyList";
import { StudyPages } from "./StudyPages";

/** The researcher's pages. */
export function Console({ route: [page, key, part] }: { route: string[] }) {
  const { value: profile, failure, reload } = useApi<Profile>("session");

  function afterSetup() {
    location.replace(linkTo("studies"));
    reload();
  }

  return (
    <main class="page console">
      <header class="bar">
        <Logo />
        {profile && (
          <nav>
            <a href={linkTo("studies")}>Studies</a>
            {profile.operator && <a href={linkTo("operations")}>Server</a>}
            <a href={linkTo("account")}>Account</a>
            <button type="button" class="link" onClick={() => request("DELETE", "session").then(reload)}>
              Sign out
            </button>
          </nav>
        )}
      </header>
      {page === "setup" ? (
        <SetupForm code={key ?? ""} onDone={afterSetup} />
      ) : failure?.code === "not-signed-in" ? (
        <AccountForm onDone={reload} />
      ) : !profile ? (
        <Problem failure={failure} />
      ) : page === "account" ? (
        <AccountPage profile={profile} />
      ) : page === "operations" ? (
        <OperationsPage />
      ) : page === "new" ? (
        <>
          <h1>New study</h1>
          <ImportForm onDone={(name) => location.replace(linkTo("studies", name))} />
          <WordListForm onDone={(name) => location.replace(linkTo("studies", name))} />
        </>
      ) : key ? (
        <StudyPages key={profile.name} name={key} page={part} />
      ) : (
        <StudyList key={profile.name} />
      )}
    </main>
  );
}
