/** The server's own lists of options, presets and limits, with their types. */
import exported from "./catalogue.gen.json" with { type: "json" };
import type { Rules, Settings } from "./messages.gen.ts";

/** Which game is played, whatever its options. */
export type Game = Pick<Rules, "game" | "players">;
export type RuleName = Exclude<keyof Rules, keyof Game>;
export type Preset = keyof typeof exported.presets;

/** While `option` is `value`, `other` must be `needed`. */
interface Requirement {
  option: RuleName;
  value: Rules[RuleName];
  other: RuleName;
  needed: Rules[RuleName];
}

export interface Variant extends Game {
  /** The options that this game has, and the values of each. */
  choices: { [Name in RuleName]?: Rules[Name][] };
}

export const PROTOCOL = exported.protocol;
export const VARIANTS = exported.variants as Variant[];
/** The four-handed game has every option. */
export const CHOICES = VARIANTS[0]!.choices as Required<Variant["choices"]>;
export const PRESETS = exported.presets as Record<Preset, Rules>;
export const DEFAULT_SETTINGS = exported.settings as Settings;
export const SPEEDS = ["relaxed", "normal", "fast"] satisfies Settings["speed"][];
export const BOT_LEVELS = ["casual", "strong", "expert"] satisfies Settings["bots"][number][];
export const MAX_NAME_LENGTH = exported.maxNameLength;
export const MAX_CHAT_LENGTH = exported.maxChatLength;
export const MAX_PASSPHRASE_LENGTH = exported.maxPassphraseLength;
export const LEAGUE_LIMITS = exported.league;
export const NIGHT_LIMITS = exported.night;
const REQUIREMENTS = exported.requirements as Requirement[];

/** Finds a requirement that these rules break. */
export function conflictIn(rules: Rules): Requirement | undefined {
  return REQUIREMENTS.find(
    ({ option, value, other, needed }) => rules[option] === value && rules[other] !== needed,
  );
}

export function sameRules(one: Rules, other: Rules): boolean {
  return (Object.keys(one) as (keyof Rules)[]).every((name) => one[name] === other[name]);
}

export function sameGame(one: Game, other: Game): boolean {
  return one.game === other.game && one.players === other.players;
}

/** The standard game, with any house rules. */
export function isFourHanded(game: Game): boolean {
  return sameGame(game, PRESETS.standard);
}

export function variantOf(game: Game): Variant {
  return VARIANTS.find((variant) => sameGame(variant, game))!;
}

export function presetsOf(game: Game): Preset[] {
  return (Object.keys(PRESETS) as Preset[]).filter((preset) => sameGame(PRESETS[preset], game));
}

/** How a game is played unless the host says otherwise. */
export function usualRules(game: Game): Rules {
  return PRESETS[presetsOf(game)[0]!];
}

/** The tricks in a deal, which is also the size of a hand. */
export function tricksIn({ game, deck, players, hand_size }: Rules): number {
  return game === "bid" ? deck / players : hand_size;
}
