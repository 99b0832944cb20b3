import { render } from "preact";
import { counted } from "../parts/words";
import type { Report } from "../protocol/types";
import { Picture } from "./Picture";
import type { Source } from "./source";

const report: Report = JSON.parse(document.getElementById("report")?.textContent ?? "");

const source: Source = {
  async excerpts({ feature, polarity, search }, most) {
    const found = report.excerpts.filter(
      ({ topic, opinion, text }) =>
        topic === (feature ?? topic) &&
        opinion.polarity === (polarity ?? opinion.polarity) &&
        text.toLowerCase().includes(search),
    );
    return { value: { total: found.length, excerpts: found.slice(0, most) } };
  },
  lexicon: async () => ({ value: report.lexicon }),
};

document.title = `Opinions in ${report.title}`;
render(
  <main class="page console">
    <h1>{document.title}</h1>
    <p class="quiet">
      Mined by Hunch from {counted(report.texts, "text")}; nobody has checked them.
      {report.excerpts.length < report.insights.opinions &&
        ` The bars count every opinion, and this file holds the passages of ${report.excerpts.length.toLocaleString("en")}.`}
    </p>
    <Picture insights={report.insights} source={source} />
  </main>,
  document.body,
);
