/** Cuts the fonts down to what the page uses, since they count in the first load. */
import { readFile } from "node:fs/promises";
import type * as esbuild from "esbuild";
import subsetFont from "subset-font";

/** What a browser applies by itself, and digits of one width. Fractions and the like are dropped. */
const keepFeatures = ["ccmp", "locl", "rvrn", "kern", "mark", "mkmk", "liga", "tnum"];
/** A font of basic Latin keeps all its characters, for people's names. The last is U+2215. */
const BASIC = String.fromCharCode(...Array(0x2216).keys());

/** A font of extended Latin keeps only the letters in `catalogue`. */
export function smallFonts(catalogue: string): esbuild.Plugin {
  const letters = [...new Set(catalogue.match(/[\u0100-\u024f]/g))].join("");
  const extended = letters.toLowerCase() + letters.toUpperCase();
  return {
    name: "small-fonts",
    setup(build) {
      build.onLoad({ filter: /\.woff2$/ }, async ({ path }) => {
        const characters = path.includes("-latin-ext-") ? extended : BASIC;
        const contents = await subsetFont(await readFile(path), characters, { keepFeatures });
        return { contents, loader: "file" };
      });
    },
  };
}
