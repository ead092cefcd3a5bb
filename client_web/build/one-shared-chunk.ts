/**
 * esbuild makes a chunk for each combination of lazy screens that share a module, which would cut
 * the first load into dozens of small files. If every lazy screen imports the whole page, which is
 * loaded by then, there is only one combination. Likewise each imports the room's lazy screens,
 * whose pickers and forms many of them use, so that those stay in one file.
 */
import { basename, join, relative } from "node:path";
import type { Plugin } from "esbuild";

export const oneSharedChunk: Plugin = {
  name: "one-shared-chunk",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return;
      return {
        namespace: "lazy",
        path: relative(".", join(resolveDir, path)).replaceAll("\\", "/"),
      };
    });
    // A module is never split. With a copy of its own, the socket loads only the inflater, and not
    // the 10 KB that workbooks need.
    build.onResolve({ filter: /^fflate$/ }, async ({ importer, kind, path, resolveDir }) => {
      if (basename(importer) !== "frames.ts") return;
      return { ...await build.resolve(path, { kind, resolveDir }), suffix: "?socket" };
    });
    build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents:
        `import "./src/app/main.tsx"; import "./src/room/lazy.ts"; export * from "./${path}";`,
      resolveDir: Deno.cwd(),
    }));
  },
};
