import { useRef, useState } from "preact/hooks";
import { Form } from "../../parts/Form";
import { MarkedText } from "../../parts/MarkedText";
import { Problem } from "../../parts/Problem";
import { request, useAnswer, useApi } from "../../protocol/api";
import type { Failure, Format, Look, Material, Options, Order, Overview, Preview } from "../../protocol/types";

const FORMATS: Format[] = ["text", "csv", "tsv", "xlsx", "json", "jsonl", "semeval", "aste"];
const ENCODINGS = ["windows-1252", "windows-1250", "windows-1251", "macintosh", "UTF-16", "Shift_JIS", "GB18030"];

interface Props {
  uploadId: string;
  fileName: string;
  study: string | undefined;
  /** Why the last import of it failed. */
  refusal: Failure | undefined;
  onImport(order: Order): void;
}

/** Shows how a file would be read, and lets the researcher change that before it is. */
export function PreviewForm({ uploadId, fileName, study, refusal, onImport }: Props) {
  const [file, setFile] = useState<Options>({ format: null, textColumn: null, encoding: null, sheet: null });
  const [gold, setGold] = useState(true);
  const [name, setName] = useState(study ?? nameFrom(fileName));
  const { value: studies } = useApi<Overview[]>("studies");
  const [chosenKind, setKind] = useState<Material>("reviews");
  const studyKind = studies?.find((other) => other.name === study)?.kind;
  const kind = studyKind === "features" ? "reviews" : (studyKind ?? chosenKind);
  const { value: preview, failure } = useAnswer(
    () => request<Preview>("POST", `uploads/${uploadId}/preview`, { file, gold, kind } satisfies Look),
    [file, gold, kind],
  );
  const columns = useLatest(
    preview
      ? [preview.column, ...preview.others].filter(Boolean)
      : failure?.code === "choose-column" && failure.choices,
  );
  const sheets = useLatest(failure?.code === "choose-sheet" && failure.choices);
  const problem = failure ?? refusal;
  const taken = !study && studies?.some((other) => other.name === name.trim());

  function choice(label: string, key: keyof Options, choices: string[], otherwise: string) {
    return (
      <label>
        {label}
        <select
          value={file[key] ?? ""}
          onChange={({ currentTarget }) => setFile({ ...file, textColumn: null, [key]: currentTarget.value || null })}
        >
          <option value="">{otherwise}</option>
          {choices.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
      </label>
    );
  }

  return (
    <Form
      onSubmit={({ title }) =>
        onImport({
          study: name.trim(),
          title: title || null,
          kind,
          rehearsal: null,
          gold: gold && null,
          file,
        })
      }
    >
      <Problem failure={problem && { ...problem, message: withoutOptions(problem.message) }} />
      <div class="columns">
        {sheets.length > 0 && choice("Sheet", "sheet", sheets, "Choose one")}
        {columns.length > 1 &&
          choice(
            "Column with the text",
            "textColumn",
            columns,
            preview && !file.textColumn ? `Found: ${preview.column}` : "Choose one",
          )}
        {choice("Format", "format", FORMATS, "From its name")}
        {choice("Encoding", "encoding", ENCODINGS, "UTF-8")}
      </div>
      {(preview?.annotated || problem?.code === "bad-gold" || !gold) && (
        <label class="choice">
          <input type="checkbox" checked={gold} onChange={() => setGold(!gold)} />
          Take its marks as gold answers
        </label>
      )}
      {preview && (
        <section class="excerpts" aria-label="The first rows">
          {preview.rows.map(({ text, opinions }, index) => (
            <blockquote key={index} data-verified="true">
              <p class="clamped" dir="auto">
                <MarkedText text={text} opinions={opinions} />
              </p>
            </blockquote>
          ))}
        </section>
      )}
      {!study && (
        <div class="columns">
          <label>
            Name, for you and your scripts
            <input value={name} maxLength={64} required onInput={(event) => setName(event.currentTarget.value)} />
          </label>
          <label>
            Title, which players see
            <input name="title" maxLength={64} placeholder={name} />
          </label>
          <label>
            The texts are
            <select value={kind} onChange={(event) => setKind(event.currentTarget.value as Material)}>
              <option value="reviews">Reviews, for opinions</option>
              <option value="posts">Posts, for purchase intent</option>
              <option value="bookmarks">Bookmarks, for tags</option>
            </select>
          </label>
        </div>
      )}
      {taken && (
        <p class="problem" role="alert">
          There is already a study with that name. To add rows to it, use its settings.
        </p>
      )}
      <button type="submit" class="button primary" disabled={!preview || taken}>
        {study ? "Add these rows" : "Create the study"}
      </button>
    </Form>
  );
}

/** The last list that there was, since a wrong choice must leave the others on offer. */
function useLatest(list: string[] | false): string[] {
  const latest = useRef<string[]>([]);
  latest.current = list ? list.toSorted() : latest.current;
  return latest.current;
}

function nameFrom(fileName: string): string {
  return fileName
    .replace(/\..*/, "")
    .replace(/[^\p{L}\p{N}_-]+/gu, " ")
    .replace(/^[ _-]+/, "")
    .slice(0, 64)
    .trim();
}

/** The server names a command's options where this form has fields. */
function withoutOptions(message: string): string {
  return message
    .replace("with --no-gold", "with the gold box unticked")
    .replace(/(, as in| with) --[\w-]+( windows-1252)?/, " below");
}
