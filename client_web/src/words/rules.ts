/** Each option's name and its one plain sentence, since the names differ from town to town. */
import { type Preset, PRESETS, type RuleName } from "../protocol/catalogue.ts";
import type { Rules, View } from "../protocol/messages.gen.ts";
import { counted } from "./grammar.ts";

interface Wording<Value> {
  label: string;
  /** What the option does. For a switch, what it does when on. */
  meaning: (value: Value) => string;
  /** A value's name on its button. Switches have none. */
  choice?: (value: Value) => string;
  /** How the table's summary names a value, where the label alone will not do. */
  brief?: (value: Value) => string;
}

const WORDING: { [Name in RuleName]: Wording<Rules[Name]> } = {
  target: {
    label: "Points to win",
    meaning: (points) => `The first team to reach ${points} points wins.`,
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
    meaning: () => "If everyone else passes twice, the dealer must name trump.",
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
      `The deck runs from the ${
        { 24: "nines", 28: "eights", 32: "sevens", 48: "nines" }[size]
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
};

export function wordingOf<Name extends RuleName>(name: Name): Wording<Rules[Name]> {
  return WORDING[name];
}

/** A game of a fixed number of deals has no target to reach or to win by two. */
export function applies(rules: Rules, name: RuleName): boolean {
  return rules.deals === null || (name !== "target" && name !== "win_by_two");
}

/** What a newcomer to the table would ask about: its length, the dealer, and anything unusual. */
export function rulesInForce(rules: Rules): { brief: string; meaning: string }[] {
  const alwaysNamed: RuleName[] = ["target", "stick_the_dealer"];
  return RULES_IN_ORDER
    .filter((name) => alwaysNamed.includes(name) || rules[name] !== PRESETS.standard[name])
    .filter((name) => applies(rules, name))
    .map((name) => {
      const { label, brief, meaning } = wordingOf(name);
      const dealerMayPass = name === "stick_the_dealer" && !rules[name];
      return {
        brief: brief?.(rules[name]) ?? label,
        meaning: dealerMayPass
          ? "If everyone passes twice, nobody scores and the next player deals."
          : meaning(rules[name]),
      };
    });
}

export function rulesSummary(rules: Rules): string {
  return rulesInForce(rules).map(({ brief }) => brief).join(" · ");
}

/** The same, but a game of a fixed length says how far along it is. */
export function rulesAtTable({ rules, sheet, phase }: View): string {
  const [length, ...others] = rulesInForce(rules).map(({ brief }) => brief);
  const deal = sheet.filter(({ contract }) => contract).length + (phase === "over" ? 0 : 1);
  return [rules.deals ? `Deal ${Math.max(deal, 1)} of ${rules.deals}` : length, ...others].join(
    " · ",
  );
}
