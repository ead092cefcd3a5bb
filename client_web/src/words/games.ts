import type { Game } from "../protocol/catalogue.ts";

export const GAME_NAMES: Record<Game["game"], string> = { euchre: "Euchre", bid: "Bid Euchre" };

const SEATINGS: Record<Game["players"], string> = {
  2: "One against one.",
  3: "Cutthroat: whoever calls trump plays against the other two.",
  4: "Two teams of two.",
  6: "Two teams of three.",
};

const BOTS: Record<Game["players"], string> = {
  2: "a bot",
  3: "two bots",
  4: "three bots",
  6: "five bots",
};

export function gameMeaning({ game, players }: Game): string {
  const bidding = game === "bid" ? " Every card is dealt, and you bid a number of tricks." : "";
  return SEATINGS[players] + bidding;
}

export function soloCompany({ players }: Game): string {
  return `You and ${BOTS[players]}`;
}
