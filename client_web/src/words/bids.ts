import type { Bid, Contract, View } from "../protocol/messages.gen.ts";
import { parseAction, type Trump } from "../protocol/notation.ts";
import type { Seat } from "../protocol/seats.ts";
import { TRUMP_NAMES } from "./cards.ts";
import { capitalised } from "./grammar.ts";

/** A bid of Bid Euchre, such as "4 hearts", "5 no trump" or "the moon in spades". */
export function bidWords(action: string): string {
  const { tricks, trump, alone } = parseAction(action);
  return `${alone ? "the moon in" : tricks} ${TRUMP_NAMES[trump!]}`;
}

/** What the maker did: "called hearts, alone", or "bid 4 hearts". */
export function contractWords({ trump, alone, bid }: Contract): string {
  if (bid) return `bid ${bidWords(`bid ${alone ? "moon" : bid} ${trump}`)}`;
  return `called ${TRUMP_NAMES[trump]}${alone ? ", alone" : ""}`;
}

/** The bid to beat, in Bid Euchre. */
export function highestBid({ bids }: View): Bid | undefined {
  return bids.findLast(({ action }) => action.startsWith("bid"));
}

interface StandingBid {
  words: string;
  /** Drawn after the words, for a bid of Bid Euchre. */
  trump?: Trump;
  /** Also true once it has been outbid. */
  passed: boolean;
}

/** A seat's latest bid stays up until the first lead, or until that seat is asked again. */
export function standingBid(view: View, seat: Seat): StandingBid | undefined {
  if (view.trick.length > 0 || view.last_trick) return undefined;
  if (view.to_act === seat && !view.contract) return undefined;
  // The first round's passes are hidden once the dealer has turned the card down.
  const lastPass = view.bids.filter(({ action }) => action === "pass")[view.seats.length - 1];
  const turningDown = view.upcard_state === "down" && lastPass?.seat === view.dealer
    ? lastPass
    : undefined;
  const fresh = view.bids.slice(turningDown ? view.bids.indexOf(turningDown) : 0);
  const bid = fresh.filter((bid) => bid.seat === seat && spoken(view, bid)).at(-1);
  if (!bid) return undefined;
  const words = bid === turningDown ? "Turned down" : spoken(view, bid)!;
  const { verb, trump } = parseAction(bid.action);
  if (verb === "bid") return { words, trump, passed: bid !== highestBid(view) };
  return { words, passed: verb === "pass" };
}

/** A bid as its player would say it aloud. Discards are made in silence. */
function spoken(view: View, { seat, action }: Bid): string | undefined {
  const { verb, trump, tricks, alone } = parseAction(action);
  const ending = alone ? ", alone!" : "";
  switch (verb) {
    case "pass":
      return "Pass";
    case "order":
      return (seat === view.dealer ? "I’ll take it" : "Pick it up") + ending;
    case "call":
      return capitalised(TRUMP_NAMES[trump!]) + ending;
    case "bid":
      return capitalised(tricks!);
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
