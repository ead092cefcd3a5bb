/** Reads the notation of cards (`Jh`) and actions (`call h alone`, `bid 4 nt`). */
import type { Contract } from "./messages.gen.ts";

export type Trump = Contract["trump"];
export type Suit = Exclude<Trump, "nt" | "low">;

export const JOKER = "B";

export function rankOf(card: string): string {
  return card.charAt(0);
}

/** The suit printed on a card. The joker has none. */
export function suitOf(card: string): Suit | undefined {
  return card[1] as Suit | undefined;
}

export function isLeftBower(card: string, contract: Contract | null): boolean {
  return rankOf(card) === "J" && suitOf(card) === contract?.left_bower_suit;
}

interface Action {
  verb: string;
  /** Empty also when the cards moved face down. */
  cards: string[];
  trump?: Trump;
  /** In Bid Euchre: a number, or "moon". */
  tricks?: string;
  /** Also true of a moon. */
  alone: boolean;
}

export function parseAction(text: string): Action {
  const [verb = "", ...rest] = text.split(" ");
  if (verb === "bid") {
    const [tricks, trump] = rest;
    return { verb, cards: [], trump: trump as Trump, tricks, alone: tricks === "moon" };
  }
  const operands = rest.filter((word) => word !== "alone");
  const alone = text.endsWith("alone");
  return verb === "call"
    ? { verb, cards: [], trump: operands[0] as Trump, alone }
    : { verb, cards: operands, alone };
}
