/** The server's own lists of options, presets and limits, with their types. */
import exported from "./catalogue.gen.json" with { type: "json" };
import type { Rules, Settings } from "./messages.gen.ts";

export type RuleName = Exclude<keyof Rules, "game" | "players">;
export type Preset = "standard" | "quick" | "canadian" | "british" | "seven_tricks";

/** While `option` is `value`, `other` must be `needed`. */
interface Requirement {
  option: RuleName;
  value: Rules[RuleName];
  other: RuleName;
  needed: Rules[RuleName];
  reason: string;
}

export const PROTOCOL = exported.protocol;
export const CHOICES = exported.variants[0]!.choices as { [Name in RuleName]: Rules[Name][] };
export const RULE_NAMES = Object.keys(CHOICES) as RuleName[];
export const PRESETS = exported.presets as Record<Preset, Rules>;
export const DEFAULT_SETTINGS = exported.settings as Settings;
export const SPEEDS = ["relaxed", "normal", "fast"] satisfies Settings["speed"][];
export const BOT_LEVELS = ["casual", "strong", "expert"] satisfies Settings["bots"][number][];
export const MAX_NAME_LENGTH = exported.maxNameLength;
export const MAX_CHAT_LENGTH = exported.maxChatLength;
export const MAX_PASSPHRASE_LENGTH = exported.maxPassphraseLength;
const REQUIREMENTS = exported.requirements as Requirement[];

/** Why these rules cannot be played together, if they cannot. */
export function conflictIn(rules: Rules): string | undefined {
  return REQUIREMENTS.find(
    ({ option, value, other, needed }) => rules[option] === value && rules[other] !== needed,
  )?.reason;
}

export function sameRules(one: Rules, other: Rules): boolean {
  return RULE_NAMES.every((name) => one[name] === other[name]);
}
