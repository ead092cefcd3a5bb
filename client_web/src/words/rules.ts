/** Each option's name and its one plain sentence, since the names differ from town to town. */
import {
  isFourHanded,
  type Preset,
  type RuleName,
  usualRules,
  variantOf,
} from "../protocol/catalogue.ts";
import type { Rules, View } from "../protocol/messages.gen.ts";
import { gameMeaning } from "./games.ts";
import { counted } from "./grammar.ts";

interface Wording<Value> {
  label: string;
  /** What the option does. For a switch, what it does when on. */
  meaning: (value: Value, rules: Rules) => string;
  /** A value's name on its button. Switches have none. */
  choice?: (value: Value) => string;
  /** How the table's summary names a value, where the label alone will not do. */
  brief?: (value: Value) => string;
}

const WORDING: { [Name in RuleName]: Wording<Rules[Name]> } = {
  target: {
    label: "Points to win",
    meaning: (points, { game, players }) =>
      `The first ${players < 4 ? "player" : "team"} to reach ${points} points wins.` +
      (game === "bid" ? ` A team that sinks to −${points} loses.` : ""),
    choice: String,
    brief: (points) => `Game to ${points}`,
  },
  deals: {
    label: "Fixed number of deals",
    meaning: (deals) =>
      deals === null
        ? "Play a set number of deals instead of playing to a score."
        : `The higher score after ${counted(deals, "played deal")} wins, and a tie is possible.`,
    choice: (deals) => deals === null ? "Off" : counted(deals, "deal"),
    brief: (deals) => counted(deals ?? 0, "deal"),
  },
  win_by_two: {
    label: "Win by two",
    meaning: () => "Reaching the target wins only with a lead of two points or more.",
  },
  stick_the_dealer: {
    label: "Stick the dealer",
    meaning: (_, { game }) =>
      game === "bid"
        ? "If everyone else passes, the dealer must bid."
        : "If everyone else passes twice, the dealer must name trump.",
    brief: (on) => on ? "Stick the dealer" : "Dealer may pass",
  },
  canadian_loner: {
    label: "Canadian loner",
    meaning: () => "The dealer’s partner can order up the turned card only by going alone.",
  },
  loner_lead: {
    label: "First lead against a loner",
    meaning: (lead) =>
      `When someone goes alone, the player on the ${
        lead === "left_of_loner" ? "loner" : "dealer"
      }’s left leads first.`,
    choice: (lead) => lead === "left_of_loner" ? "Left of the loner" : "Left of the dealer",
    brief: () => "Loner’s left leads",
  },
  deck: {
    label: "Cards in the deck",
    meaning: (size) =>
      size === 48
        ? "The deck has two of every card from the nines to the aces."
        : `The deck runs from the ${
          { 24: "nines", 28: "eights", 32: "sevens" }[size]
        } to the aces.`,
    choice: String,
    brief: (size) => `${size} cards`,
  },
  hand_size: {
    label: "Cards in a hand",
    meaning: (size) => `Each deal has ${size} tricks, and the makers need ${(size + 1) / 2}.`,
    choice: String,
    brief: (size) => `${size} tricks`,
  },
  must_hold_trump: {
    label: "Must hold trump",
    meaning: () => "To make a suit trump, you must already hold a card printed with that suit.",
  },
  no_trump: {
    label: "No trump",
    meaning: () => "In the second round you may call no trump: no bowers, and aces are high.",
    brief: () => "No trump allowed",
  },
  farmers_hand: {
    label: "Farmer’s hand",
    meaning: (remedy) => ({
      none: "A hand of low cards is played like any other.",
      redeal: "With nothing above a ten, you may ask for a new deal on your first turn.",
      swap: "On your first turn you may trade three nines or tens for the three hidden cards.",
    }[remedy]),
    choice: (remedy) => ({ none: "Off", redeal: "Redeal", swap: "Go under" }[remedy]),
    brief: (remedy) => remedy === "swap" ? "Going under" : "Farmer’s redeal",
  },
  joker: {
    label: "Joker",
    meaning: () => "The joker, or Benny, joins the deck as the highest trump of all.",
  },
  partners_best: {
    label: "Partner’s best",
    meaning: () => "A loner gets one card face down from their partner, and then discards one.",
  },
  defend_alone: {
    label: "Defend alone",
    meaning: () => "One defender may take on a loner single-handed, for 4 points on a euchre.",
  },
  loner_euchred_points: {
    label: "Points for euchring a loner",
    meaning: (points) => `The defenders score ${points} points when they euchre a loner.`,
    choice: String,
    brief: (points) => `${points} for euchring a loner`,
  },
};

/** Every option, in the order that people are shown them. */
export const RULES_IN_ORDER = Object.keys(WORDING) as RuleName[];

export const PRESET_WORDING: Record<Preset, { label: string; meaning: string }> = {
  standard: { label: "Standard", meaning: "24 cards. If all pass, the dealer must call." },
  quick: { label: "Quick", meaning: "The standard game, to 5 points, not 10." },
  canadian: { label: "Canadian", meaning: "Order up your partner and you go alone." },
  british: { label: "British with the joker", meaning: "The joker is the highest trump." },
  seven_tricks: { label: "Seven tricks", meaning: "Seven cards each, from a deck of 32." },
  two_handed: { label: "Two-handed", meaning: "One against one." },
  three_handed: { label: "Three-handed", meaning: "The caller plays against the other two." },
  six_handed: { label: "Six-handed", meaning: "Two teams of three." },
  bid: { label: "Single deck", meaning: "Six cards each, to 32 points." },
  double_deck: { label: "Double deck", meaning: "Twelve cards each, to 52 points." },
  six_handed_bid: { label: "Six-handed", meaning: "Eight cards each, to 32 points." },
};

export function wordingOf<Name extends RuleName>(name: Name): Wording<Rules[Name]> {
  return WORDING[name];
}

/** What an option means as these rules have it. */
export function meaningOf(name: RuleName, rules: Rules): string {
  return wordingOf(name).meaning(rules[name], rules);
}

/** Whether there is a choice to make. A game of a fixed number of deals has no target. */
export function applies(rules: Rules, name: RuleName): boolean {
  if ((variantOf(rules).choices[name] ?? []).length < 2) return false;
  return rules.deals === null || (name !== "target" && name !== "win_by_two");
}

interface RuleInForce {
  brief: string;
  meaning: string;
}

/** What a newcomer would ask about: the game, its length, the dealer, and anything unusual. */
export function rulesInForce(rules: Rules): RuleInForce[] {
  const game = { brief: variantOf(rules).name, meaning: gameMeaning(rules) };
  return isFourHanded(rules) ? optionsInForce(rules) : [game, ...optionsInForce(rules)];
}

function optionsInForce(rules: Rules): RuleInForce[] {
  const alwaysNamed: RuleName[] = ["target", "stick_the_dealer"];
  return RULES_IN_ORDER
    .filter((name) => alwaysNamed.includes(name) || rules[name] !== usualRules(rules)[name])
    .filter((name) => applies(rules, name))
    .map((name) => {
      const { label, brief } = wordingOf(name);
      const dealerMayPass = name === "stick_the_dealer" && !rules[name];
      const passes = rules.game === "bid" ? "passes" : "passes twice";
      return {
        brief: brief?.(rules[name]) ?? label,
        meaning: dealerMayPass
          ? `If everyone ${passes}, nobody scores and the next player deals.`
          : meaningOf(name, rules),
      };
    });
}

export function rulesSummary(rules: Rules): string {
  return rulesInForce(rules).map(({ brief }) => brief).join(" · ");
}

/** The options alone, since the table shows the game. One of a fixed length says how far along it is. */
export function rulesAtTable({ rules, sheet, phase }: View): string {
  const [length, ...others] = optionsInForce(rules).map(({ brief }) => brief);
  const deal = sheet.filter(({ contract }) => contract).length + (phase === "over" ? 0 : 1);
  return [rules.deals ? `Deal ${Math.max(deal, 1)} of ${rules.deals}` : length, ...others].join(
    " · ",
  );
}
