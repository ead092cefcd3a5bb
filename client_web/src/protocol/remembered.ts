/** Reads options that any release may have saved. An unknown or invalid value takes its default. */
import * as v from "valibot";
import {
  BOT_LEVELS,
  conflictIn,
  DEFAULT_SETTINGS,
  PRESETS,
  SPEEDS,
  usualRules,
  VARIANTS,
} from "./catalogue.ts";
import type { Rules, Settings } from "./messages.gen.ts";

const LONGEST_WAIT = 600;
const MOST_SEATS = 6;

export const RulesSchema = v.pipe(
  v.record(v.string(), v.unknown()),
  v.transform((saved): Rules => {
    const { game, players } = { ...PRESETS.standard, ...saved };
    const variant = VARIANTS.find((each) => each.game === game && each.players === players);
    if (!variant) return PRESETS.standard;
    const known = Object.entries(variant.choices)
      .filter(([name, values]) => values.some((value) => value === saved[name]))
      .map(([name]) => [name, saved[name]]);
    const rules = { ...usualRules(variant), ...Object.fromEntries(known) };
    return conflictIn(rules) ? usualRules(variant) : rules;
  }),
);

const level = v.fallback(v.picklist(BOT_LEVELS), DEFAULT_SETTINGS.bots[0]!);
const levels = v.pipe(
  v.array(level),
  v.maxLength(MOST_SEATS),
  v.transform((saved) => [...saved, ...DEFAULT_SETTINGS.bots.slice(saved.length)]),
);
const wait = v.nullable(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LONGEST_WAIT)));

export const SettingsSchema: v.GenericSchema<unknown, Settings> = v.object({
  speed: v.fallback(v.picklist(SPEEDS), DEFAULT_SETTINGS.speed),
  hints: v.fallback(v.boolean(), DEFAULT_SETTINGS.hints),
  bots: v.fallback(levels, DEFAULT_SETTINGS.bots),
  cover_after: v.fallback(wait, DEFAULT_SETTINGS.cover_after),
  turn_clock: v.fallback(wait, DEFAULT_SETTINGS.turn_clock),
  newcomers: v.fallback(v.boolean(), DEFAULT_SETTINGS.newcomers),
  spectators: v.fallback(v.boolean(), DEFAULT_SETTINGS.spectators),
  // A new room is never listed just because the last one was.
  listed: v.fallback(v.literal(false), false),
  chat: v.fallback(v.literal(true), true),
});
