// Bundles the client into the resources of this module's jar.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const TARGET = ["es2022", "safari16"];

async function buildClient(outdir) {
  const { metafile } = await build({
    entryPoints: ["src/main.tsx", "src/style/main.css", "src/style/console.css", "src/icon.svg"],
    outdir,
    entryNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    target: TARGET,
    loader: { ".svg": "copy" },
    minify: true,
    metafile: true,
  });
  let page = readFileSync("src/index.html", "utf8");
  for (const [path, { entryPoint, inputs }] of Object.entries(metafile.outputs)) {
    page = page.replace(`{${entryPoint ?? Object.keys(inputs)[0]}}`, basename(path));
  }
  // The browser would otherwise learn of these only once it had the entry point.
  const { imports } = Object.values(metafile.outputs).find((output) => output.entryPoint === "src/main.tsx");
  const preloads = imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => `<link rel="modulepreload" href="${basename(path)}">`);
  writeFileSync(`${outdir}/index.html`, page.replace("{preloads}", preloads.join("")));
  writeFileSync(`${outdir}/files.txt`, readdirSync(outdir).join("\n"));
  await buildReport(outdir);
}

/** The page that "hunch mine --report" fills in. It is not among the files that are served. */
async function buildReport(outdir) {
  let page = readFileSync("src/insights/report.html", "utf8");
  for (const [tag, entry] of [
    ["style", "src/style/report.css"],
    ["script", "src/insights/report.tsx"],
  ]) {
    const {
      outputFiles: [{ text }],
    } = await build({ entryPoints: [entry], bundle: true, minify: true, target: TARGET, write: false });
    page = page
      .replace(`{${tag}-hash}`, `'sha256-${createHash("sha256").update(text).digest("base64")}'`)
      .replace(`{${tag}}`, () => `<${tag}>${text}</${tag}>`);
  }
  writeFileSync(`${outdir}/report.html`, page);
}

const outdir = "target/classes/hunch/web";
rmSync(outdir, { recursive: true, force: true });
await buildClient(outdir);
for (const name of Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies)) {
  cpSync(`node_modules/${name}/LICENSE`, `target/classes/META-INF/notices/${name}.txt`);
}
