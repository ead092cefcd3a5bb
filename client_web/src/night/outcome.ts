/** How a night ended. The browser keeps it, since the server forgets it at the next night. */
import * as v from "valibot";
import { storedList } from "../state/stored.ts";
import type { NightProps } from "./places.ts";

const MOST_KEPT = 5;

const count = v.number();
const OutcomeSchema = v.object({
  code: v.string(),
  partners: v.picklist(["rotate", "fixed"]),
  standings: v.array(v.object({
    rank: v.nullable(count),
    member: v.nullable(count),
    name: v.string(),
    per_round: count,
    points: count,
    conceded: count,
    deals: count,
    loners: count,
    euchres: count,
    under_half: v.boolean(),
    tie_break: v.nullable(v.picklist(["conceded", "loners", "euchres"])),
  })),
  games: v.array(v.object({
    round: count,
    table: count,
    names: v.array(v.string()),
    sides: v.nullable(v.array(v.array(v.string()))),
    score: v.array(count),
    replay: v.string(),
  })),
});
export type Outcome = v.InferOutput<typeof OutcomeSchema>;

const kept = storedList("nights", OutcomeSchema);

export function outcomeOf({ room: { code, view }, night }: NightProps): Outcome {
  const { standings, plan: { partners } } = night;
  return { code, partners, standings, games: view.night_games };
}

/** A night is known by its first game. One with no game has nothing worth keeping. */
export function keepOutcome(outcome: Outcome) {
  const first = outcome.games[0]?.replay;
  if (!first) return;
  const others = kept.peek().filter(({ games }) => games[0]?.replay !== first);
  kept.value = [outcome, ...others].slice(0, MOST_KEPT);
}

/** The latest first. */
export function keptOutcomes(code: string): Outcome[] {
  return kept.value.filter((outcome) => outcome.code === code);
}
