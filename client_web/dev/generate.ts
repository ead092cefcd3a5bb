/** Writes the protocol's types from its JSON Schema. With --check, fails if they are stale. */
import { compile } from "json-schema-to-typescript";

const SCHEMA = new URL("../../docs/protocol.schema.json", import.meta.url);
const TYPES = new URL("../src/protocol/messages.gen.ts", import.meta.url);

const schema = JSON.parse(await Deno.readTextFile(SCHEMA));
const { Rules, Settings, Plan, Create, Configure, Patch } = schema.$defs;
// The server always sends these whole, and so does this client, except to change some settings.
for (const whole of [Rules, Settings, Plan]) whole.required = Object.keys(whole.properties);
Create.properties.settings = Configure.properties.settings = { tsType: "Partial<Settings>" };
Patch.properties.changes = { tsType: "Partial<View>" };

const types = await compile(schema, "Message", {
  additionalProperties: false,
  ignoreMinAndMaxItems: true,
  bannerComment: "// Written by `deno task generate` from docs/protocol.schema.json. Do not edit.",
  style: { printWidth: 100 },
});

if (!Deno.args.includes("--check")) {
  await Deno.writeTextFile(TYPES, types);
} else if (types !== await Deno.readTextFile(TYPES)) {
  console.error("messages.gen.ts is behind the schema. Run `deno task generate`.");
  Deno.exit(1);
}
