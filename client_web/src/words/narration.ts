/** What happened at the table, in words: for bubbles, banners and screen readers. */
import type { TableEvent } from "../protocol/events.ts";
import type { Bid, DealResult, View } from "../protocol/messages.gen.ts";
import { parseAction } from "../protocol/notation.ts";
import { teamsInOrder } from "../protocol/seats.ts";
import { cardName, TRUMP_NAMES } from "./cards.ts";
import { counted } from "./grammar.ts";
import { partnership, seatName, teamName } from "./players.ts";

function deed(view: View, { seat, action }: Bid): string {
  const { verb, cards: [card], trump, alone } = parseAction(action);
  const ending = alone ? ", alone" : "";
  const deeds: Record<string, string> = {
    pass: "passed",
    order: (seat === view.dealer ? "picked it up" : "ordered it up") + ending,
    call: `called ${trump && TRUMP_NAMES[trump]}${ending}`,
    alone: "went alone",
    swap: "swapped three cards with the kitty",
    redeal: "asked for a redeal",
    give: "passed a card across",
    discard: "discarded",
    play: `played the ${card && cardName(card)}`,
  };
  return deeds[verb] ?? "moved";
}

export function outcomeHeadline({ outcome, contract }: DealResult): string {
  const headlines: Record<DealResult["outcome"], string> = {
    made: "Made it",
    march: contract?.alone ? "A lone march!" : "A march!",
    euchre: "Euchred!",
    set: "Set!",
    passed: "Everyone passed",
    redeal: "Farmer’s hand",
  };
  return headlines[outcome] ?? "Deal over";
}

export function outcomeDetail(view: View, { contract, points, tricks }: DealResult): string {
  if (!contract) return "No points. The cards are dealt again.";
  const team = points[0] > 0 ? 0 : 1;
  const gain = counted(points[team], "point");
  return `${partnership(view, team)} took ${counted(tricks[team], "trick")} for ${gain}.`;
}

/** The headline and the detail, run together. */
export function outcomeStory(view: View, result: DealResult): string {
  return `${outcomeHeadline(result).replace(/\w$/, "$&.")} ${outcomeDetail(view, result)}`;
}

/** A sentence for a screen reader. Notices, reactions and the verdict are worded elsewhere. */
export function narrate(view: View, event: TableEvent): string | undefined {
  switch (event.type) {
    case "dealt": {
      const upcard = view.upcard ? ` The ${cardName(view.upcard)} is turned up.` : "";
      const hand = view.hand.length ? ` You hold: ${view.hand.map(cardName).join(", ")}.` : "";
      return `${seatName(view, event.dealer)} dealt.${upcard}${hand}`;
    }
    case "acted":
      return `${seatName(view, event.seat)} ${deed(view, event)}.`;
    case "trick_won":
      return `${seatName(view, event.trick.winner)} took the trick.`;
    case "deal_ended": {
      const { result } = event;
      const score = teamsInOrder(view).map((t) => `${teamName(view, t)} ${result.score[t]}`);
      return `${outcomeHeadline(result)} — ${outcomeDetail(view, result)} ${score.join(", ")}.`;
    }
  }
}
