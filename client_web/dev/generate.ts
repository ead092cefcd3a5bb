/** Writes the protocol's types from its JSON Schema. With --check, fails if they are stale. */
import { compile } from "json-schema-to-typescript";

const SCHEMA = new URL("../../docs/protocol.schema.json", import.meta.url);
const TYPES = new URL("../src/protocol/messages.gen.ts", import.meta.url);

/** Seats and teams become unions of literals, so that indexing a tuple needs no check. */
function narrowIndices(_key: string, node: { minimum?: number; maximum?: number } | null) {
  if (node?.minimum !== 0 || (node.maximum !== 1 && node.maximum !== 3)) return node;
  return { enum: [0, 1, 2, 3].slice(0, node.maximum + 1) };
}

/** The page draws only the table for four. */
function forFour(key: string, node: Record<string, number> | null) {
  if (node?.minimum === 0 && node.maximum === 5) node.maximum = 3;
  if (node?.minimum === 0 && node.maximum === 2) node.maximum = 1;
  if (node?.minItems === 2 && node.maxItems === 6) node.minItems = node.maxItems = 4;
  if (node?.minItems === 2 && node.maxItems === 3) node.maxItems = 2;
  return narrowIndices(key, node);
}

const schema = JSON.parse(await Deno.readTextFile(SCHEMA), forFour);
const { Rules, Settings, Plan, Create, Configure, Patch } = schema.$defs;
// The server always sends these whole, and so does this client, except to change some settings.
for (const whole of [Rules, Settings, Plan]) whole.required = Object.keys(whole.properties);
Create.properties.settings = Configure.properties.settings = { tsType: "Partial<Settings>" };
Patch.properties.changes = { tsType: "Partial<View>" };

const types = await compile(schema, "Message", {
  additionalProperties: false,
  bannerComment: "// Written by `deno task generate` from docs/protocol.schema.json. Do not edit.",
  style: { printWidth: 100 },
});

if (!Deno.args.includes("--check")) {
  await Deno.writeTextFile(TYPES, types);
} else if (types !== await Deno.readTextFile(TYPES)) {
  console.error("messages.gen.ts is behind the schema. Run `deno task generate`.");
  Deno.exit(1);
}
