import { deepStrictEqual as equal } from "node:assert/strict";
import { placed } from "./placing.ts";

const date = "2020-02-03";
const sheet = [1, 2, 3].map((ofDay) => ({ date, ofDay, scores: [] }));
const inLeague = [
  { at: new Date(`${date}T10:00`).getTime(), source: "real" },
  { at: Date.parse(`${date}T12:00Z`), source: "imported" },
] as const;

const outcomes = (areSame: boolean) =>
  placed(sheet, [...inLeague], areSame).map(({ effect, ofDay }) => `${effect} ${ofDay}`);

Deno.test("the same nights replace only imported ones, and a day's further night is added", () => {
  equal(outcomes(true), ["skipped 0", "replaces 1", "adds 2"]);
});

Deno.test("other nights of the same day replace nothing", () => {
  equal(outcomes(false), ["adds 2", "adds 3", "adds 4"]);
});
