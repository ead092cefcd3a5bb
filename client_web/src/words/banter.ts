/** What a bot says after a deal. It knows only the result, which everyone has just seen. */
import type { DealResult, View } from "../protocol/messages.gen.ts";
import { everySeat, type Seat, teamOf } from "../protocol/seats.ts";
import { victors } from "./narration.ts";

const LINES = {
  marched: ["Every last one!", "That’s how it’s done.", "A clean sweep!"],
  marchedOver: ["Ouch. Well played.", "Not a single one!", "Who dealt that?"],
  stopped: ["Gotcha!", "Not this time!", "That’ll do nicely."],
  overcalled: ["Worth a try.", "That one’s on me.", "Well defended."],
  partnerOvercalled: ["Never mind, partner.", "We’ll get it back.", "Hard luck."],
};

/** After about half of the marches, euchres and sets. Everyone at a table hears the same. */
export function banter(view: View, result: DealResult): { seat: Seat; text: string } | undefined {
  const bots = everySeat(view).filter((seat) => view.seats[seat]!.member === null);
  const roll = Math.abs(result.score.reduce((sum, points) => sum * 7 + points, view.turn));
  const isNews = ["march", "euchre", "set"].includes(result.outcome);
  if (!isNews || bots.length === 0 || roll % 2 === 1) return undefined;
  const seat = bots[(roll >> 1) % bots.length]!;
  const lines = LINES[mood(view, result, seat)];
  return { seat, text: lines[(roll >> 3) % lines.length]! };
}

function mood(view: View, result: DealResult, seat: Seat): keyof typeof LINES {
  const won = victors(view, result).includes(teamOf(view, seat));
  if (result.outcome === "march") return won ? "marched" : "marchedOver";
  if (won) return "stopped";
  return result.contract!.maker === seat ? "overcalled" : "partnerOvercalled";
}
