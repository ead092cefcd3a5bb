import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { DECK_PACKAGE } from "./courts.ts";

/** The licence of every package that one of the bundle's input files came from. */
export async function licenceTexts(inputs: string[]): Promise<string> {
  const folders = new Set([`node_modules/${DECK_PACKAGE}`]);
  for (const input of inputs) {
    const folder = input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
    if (folder) folders.add(folder);
  }
  const sections = await Promise.all([...folders].map(licenceOf));
  return sections.sort().join(`\n\n${"-".repeat(80)}\n\n`) + "\n";
}

async function licenceOf(folder: string): Promise<string> {
  const { name, version } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence file to ship.`);
  return `${name} ${version}\n\n${(await readFile(join(folder, file), "utf8")).trim()}`;
}
