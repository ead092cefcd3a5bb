/** Bundles the client into the folder that the server serves: `deno task build [OUTDIR]`. */
import { cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import * as esbuild from "esbuild";
import { publishedCatalogue } from "./catalogue.ts";
import { courtArt } from "./courts.ts";
import { smallFonts } from "./fonts.ts";
import { licenceTexts } from "./licences.ts";
import { oneSharedChunk } from "./one-shared-chunk.ts";
import { sheetWords } from "./sheet-words.ts";
import { ROOT_STYLESHEET, stylesheets } from "./stylesheets.ts";

const ROOT_MODULE = "src/app/main.tsx";
const outdir = resolve(Deno.args[0] ?? "../server/euchre_server/static");

/** The folder is about to be deleted, so a slip of the hand must not name someone's files. */
async function refuseUnlessReplaceable(folder: string) {
  const names = await readdir(folder).catch((): string[] => []);
  if (names.length > 0 && !names.includes("assets")) {
    console.error(`${folder} is neither empty nor an earlier build, so it was left alone.`);
    Deno.exit(1);
  }
}

await refuseUnlessReplaceable(outdir);

const { catalogue, files: sentences } = await publishedCatalogue();
const fonts = smallFonts(Object.values(sentences).join(""));

const options = {
  entryNames: "[name]-[hash]",
  outdir: join(outdir, "assets"),
  publicPath: "/assets",
  chunkNames: "[name]-[hash]",
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  target: ["chrome105", "firefox110", "safari16"],
  jsx: "automatic",
  jsxImportSource: "preact",
  loader: { ".woff2": "file" },
  plugins: [courtArt, fonts, oneSharedChunk, await stylesheets(ROOT_MODULE)],
  legalComments: "none",
  metafile: true,
  write: false,
} satisfies esbuild.BuildOptions;

// These stylesheets come first, since the code must know their hashed names.
const lateStyles = await esbuild.build({
  ...options,
  entryPoints: { lazy: "stylesheets:lazy", courts: "courts:art" },
});
const [lazyUrl, courtsUrl] = lateStyles.outputFiles.map(({ path }) => `/assets/${basename(path)}`);
const { outputFiles, metafile } = await esbuild.build({
  ...options,
  entryPoints: { app: ROOT_MODULE, style: ROOT_STYLESHEET },
  define: {
    LAZY_STYLESHEET: JSON.stringify(lazyUrl),
    COURTS_STYLESHEET: JSON.stringify(courtsUrl),
    CATALOGUE: JSON.stringify(catalogue),
    SHEET_WORDS: JSON.stringify(sheetWords()),
  },
});
await esbuild.stop();

/** What an entry point became: its own file, and then the chunks that it needs at once. */
function assetsOf(entry: string): string[] {
  const [path, { imports }] = Object.entries(metafile.outputs)
    .find(([, output]) => output.entryPoint === entry)!;
  const chunks = imports.filter(({ kind }) => kind === "import-statement");
  return [path, ...chunks.map((chunk) => chunk.path)].map((each) => `/assets/${basename(each)}`);
}

const [script, ...chunks] = assetsOf(ROOT_MODULE);
const preloads = chunks.map((url) => `<link rel="modulepreload" href="${url}">`);
const page = (await readFile("src/app/index.html", "utf8"))
  .replace("./main.tsx", script!)
  .replace("./styles.css", assetsOf(ROOT_STYLESHEET)[0]!)
  .replace("</head>", `${preloads.join("")}</head>`);

await rm(outdir, { recursive: true, force: true });
await mkdir(join(outdir, "assets"), { recursive: true });
await cp("public", outdir, { recursive: true });
for (const file of [...lateStyles.outputFiles, ...outputFiles]) {
  await writeFile(file.path, file.contents);
}
for (const [url, text] of Object.entries(sentences)) await writeFile(join(outdir, url), text);
await writeFile(join(outdir, "index.html"), page);
await writeFile(join(outdir, "licenses.txt"), await licenceTexts(Object.keys(metafile.inputs)));
