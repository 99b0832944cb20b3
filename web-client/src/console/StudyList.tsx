import { Awaited } from "../parts/Problem";
import { counted } from "../parts/words";
import { useApi } from "../protocol/api";
import type { Overview } from "../protocol/types";
import { linkTo } from "../route";
import { Progress } from "./Progress";

export function StudyList() {
  const { value: studies, failure } = useApi<Overview[]>("studies");
  return (
    <>
      <div class="bar">
        <h1>Studies</h1>
        <a class="button small primary" href={linkTo("new")}>
          New study
        </a>
      </div>
      {!studies && <Awaited failure={failure} doing="Looking" />}
      {studies?.length === 0 && <p class="card">You have no study yet. Start one from a file of reviews.</p>}
      <div class="studies">
        {studies?.map((study) => (
          <article key={study.name} class="card fields" aria-label={study.name}>
            <h2>
              <a href={linkTo("studies", study.name)}>{study.settings.title}</a>
            </h2>
            <small>
              {study.name} · {counted(study.rows, "row")} · {study.owner}
              {study.rehearsal && " · rehearsal"}
            </small>
            <Progress study={study} />
          </article>
        ))}
      </div>
    </>
  );
}
