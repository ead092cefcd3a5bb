import { parseAction } from "../protocol/notation.ts";
import { cardName, TRUMP_NAMES } from "../words/cards.ts";
import { listed } from "../words/grammar.ts";

const BIDS: Record<string, string> = {
  order: "order it up",
  alone: "go alone",
  redeal: "ask for a redeal",
  pass: "pass",
};

/** Such as "play the jack of hearts", or "call spades alone". */
export function choiceWords(action: string): string {
  const { verb, cards, trump, alone } = parseAction(action);
  if (cards.length > 0) return `${verb} the ${listed(cards.map(cardName))}`;
  const words = trump ? `call ${TRUMP_NAMES[trump]}` : BIDS[verb] ?? `${verb} (not recorded)`;
  return alone && verb !== "alone" ? `${words} alone` : words;
}

export function signed(points: number, decimals: number): string {
  const size = Math.abs(points).toFixed(decimals);
  return Number(size) === 0 ? size : (points > 0 ? "+" : "−") + size;
}
