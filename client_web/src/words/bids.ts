import type { Bid, View } from "../protocol/messages.gen.ts";
import { parseAction } from "../protocol/notation.ts";
import type { Seat } from "../protocol/seats.ts";
import { TRUMP_NAMES } from "./cards.ts";
import { capitalised } from "./grammar.ts";

/** A seat's latest bid stays up until the first lead, or until that seat is asked again. */
export function standingBid(
  view: View,
  seat: Seat,
): { words: string; passed: boolean } | undefined {
  if (view.trick.length > 0 || view.last_trick) return undefined;
  if (view.to_act === seat && !view.contract) return undefined;
  // The first round's passes are hidden once the dealer has turned the card down.
  const passes = view.bids.filter(({ action }) => action === "pass");
  const turningDown = view.upcard_state === "down" && passes[3]?.seat === view.dealer
    ? passes[3]
    : undefined;
  const fresh = view.bids.slice(turningDown ? view.bids.indexOf(turningDown) : 0);
  const bid = fresh.filter((bid) => bid.seat === seat && spoken(view, bid)).at(-1);
  return bid && {
    words: bid === turningDown ? "Turned down" : spoken(view, bid)!,
    passed: bid.action === "pass",
  };
}

/** A bid as its player would say it aloud. Discards are made in silence. */
function spoken(view: View, { seat, action }: Bid): string | undefined {
  const { verb, trump, alone } = parseAction(action);
  const ending = alone ? ", alone!" : "";
  switch (verb) {
    case "pass":
      return "Pass";
    case "order":
      return (seat === view.dealer ? "I’ll take it" : "Pick it up") + ending;
    case "call":
      return capitalised(TRUMP_NAMES[trump!]) + ending;
    case "alone":
      return "Alone!";
    case "swap":
      return "Going under";
    case "redeal":
      return "Redeal, please";
    case "give":
      return "Here’s my best";
  }
}
