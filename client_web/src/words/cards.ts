import { JOKER, rankOf, suitOf, type Trump } from "../protocol/notation.ts";

const RANKS: Record<string, string> = {
  7: "seven",
  8: "eight",
  9: "nine",
  T: "ten",
  J: "jack",
  Q: "queen",
  K: "king",
  A: "ace",
};

export const TRUMP_NAMES: Record<Trump, string> = {
  c: "clubs",
  d: "diamonds",
  h: "hearts",
  s: "spades",
  low: "low",
  nt: "no trump",
};

export function cardName(card: string): string {
  return card === JOKER ? "joker" : `${RANKS[rankOf(card)]} of ${TRUMP_NAMES[suitOf(card)!]}`;
}
