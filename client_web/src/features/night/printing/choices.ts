/** What to print. It is kept in the address, for a reload and for a night's link to this page. */
import * as v from "valibot";
import { NIGHT_LIMITS } from "../../../protocol/catalogue.ts";

const whole = (least: number, most: number) =>
  v.pipe(v.string(), v.transform(Number), v.integer(), v.minValue(least), v.maxValue(most));

const ChoicesSchema = v.object({
  players: v.fallback(whole(4, NIGHT_LIMITS.players), 12),
  rounds: v.fallback(v.nullable(whole(1, NIGHT_LIMITS.rounds)), null),
  partners: v.fallback(v.picklist(["rotate", "fixed"]), "rotate"),
  papers: v.fallback(v.picklist(["both", "chart", "cards"]), "both"),
  title: v.fallback(v.string(), ""),
  names: v.fallback(v.string(), ""),
});
export type Choices = v.InferOutput<typeof ChoicesSchema>;

export function choicesInAddress(): Choices {
  return v.parse(ChoicesSchema, Object.fromEntries(new URLSearchParams(location.hash.slice(1))));
}

export function printPath(choices: Partial<Choices>): string {
  const given = Object.entries(choices).filter(([, value]) => value);
  return `/print#${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}
