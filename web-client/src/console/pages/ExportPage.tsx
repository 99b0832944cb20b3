import { useState } from "preact/hooks";
import { pathOf, type StudyPage } from "../study";

type Download = [label: string, query: string, holds: string];

const ANSWERS: Download[] = [
  ["CSV", "format=csv", "A line for each opinion, for spreadsheets"],
  ["JSON Lines", "format=jsonl", "A record for each row, with exact offsets"],
  ["Hugging Face", "format=hugging-face", "A zipped dataset folder, whose card states the method and agreement"],
  ["SemEval XML", "format=semeval", "As in SemEval-2014, task 4"],
  ["ASTE", "format=aste", "Tokenised text and triplets"],
  ["Label Studio", "format=label-studio", "Tasks with spans and relations"],
  ["doccano", "format=doccano", "Entities and relations"],
];
const OTHERS: Download[] = [
  ["Hints", "format=csv&game=feature-guess", "The accepted hints of FeatureGuess, as CSV"],
  ["Votes", "what=votes", "Each vote, and whether its partner was live, replayed or the house"],
  ["crowd-kit", "format=crowd-kit", "The votes as task, worker and label"],
  ["Segments", "what=segments", "Each round with its timed moves"],
  [
    "Mined",
    "what=mined&format=csv",
    "The whole study as its miner reads it, as CSV. Slow until Insights shows that all is mined.",
  ],
];

const OF_POSTS: Download[] = [
  ["CSV", "format=csv", "Each post with its label, score, action and thing"],
  ["JSON Lines", "format=jsonl", "The same, with exact offsets"],
];

const OF_PAGES: Download[] = [
  ["CSV", "format=csv", "A line for each accepted tag, with its page"],
  ["JSON Lines", "format=jsonl", "The same, for programs"],
];

export function ExportPage({ study }: StudyPage) {
  const [settled, setSettled] = useState(false);
  const own = study.kind === "posts" ? OF_POSTS : study.kind === "bookmarks" ? OF_PAGES : undefined;
  const path = `api/${pathOf(study)}`;
  return (
    <>
      <section class="card fields" aria-label="Accepted answers">
        <h2>Accepted answers</h2>
        {study.kind !== "bookmarks" && (
          <label class="choice">
            <input type="checkbox" checked={settled} onChange={() => setSettled(!settled)} />
            Only the settled rows, as for training a model
          </label>
        )}
        <Downloads link={`${path}/export?settled=${settled}&`} downloads={own ?? ANSWERS} />
      </section>
      <section class="card fields" aria-label="The rest">
        <h2>The rest</h2>
        <p class="quiet">Players appear only under pseudonyms, which differ from study to study.</p>
        <Downloads
          link={`${path}/export?`}
          downloads={OTHERS.filter(([label]) => !own || ["Votes", "Segments"].includes(label))}
        />
        {study.settings.prolificCode && (
          <Downloads
            link={`${path}/payments`}
            downloads={[["Payments", "", "Prolific ids and rounds played. Keep it apart from the data."]]}
          />
        )}
      </section>
    </>
  );
}

function Downloads({ link, downloads }: { link: string; downloads: Download[] }) {
  return (
    <ul class="downloads">
      {downloads.map(([label, query, holds]) => (
        <li key={label}>
          <a class="button small" href={link + query} download>
            {label}
          </a>
          <small>{holds}</small>
        </li>
      ))}
    </ul>
  );
}
