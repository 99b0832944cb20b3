import { Logo } from "../parts/Logo";
import { request, useApi } from "../protocol/api";
import type { Overview } from "../protocol/types";
import { linkTo } from "../route";
import { AccountForm } from "./AccountForm";
import { StudyList } from "./StudyList";
import { StudyPages } from "./StudyPages";

/** The researcher's pages. */
export function Console({ route: [page, key, part] }: { route: string[] }) {
  const { value: studies, failure, reload } = useApi<Overview[]>("studies");
  const study = studies?.find((candidate) => candidate.name === key);
  function afterSetup() {
    location.replace(linkTo("studies"));
    reload();
  }
  return (
    <main class="page console">
      <header class="bar">
        <Logo />
        {studies && (
          <nav>
            <a href={linkTo("studies")}>Studies</a>
            <button type="button" class="link" onClick={() => request("DELETE", "session").then(reload)}>
              Sign out
            </button>
          </nav>
        )}
      </header>
      {page === "setup" ? (
        <AccountForm setupCode={key ?? ""} onDone={afterSetup} />
      ) : failure?.code === "not-signed-in" ? (
        <AccountForm onDone={reload} />
      ) : failure ? (
        <p role="alert">{failure.message}</p>
      ) : study ? (
        <StudyPages study={study} page={part} />
      ) : (
        studies &&
        (key ? <p role="alert">There is no such study.</p> : <StudyList studies={studies} onChange={reload} />)
      )}
    </main>
  );
}
