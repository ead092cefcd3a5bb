/** Words for an action that is suggested, by a hint or by the coach. */
import type { Advice, View } from "../protocol/messages.gen.ts";
import { parseAction } from "../protocol/notation.ts";
import { bidWords } from "./bids.ts";
import { cardName, TRUMP_NAMES } from "./cards.ts";
import { capitalised, listed } from "./grammar.ts";

type Occasion = Pick<View, "phase" | "to_act" | "dealer">;

/** Such as "play the jack of hearts", or "call spades alone". */
export function choiceWords(action: string, at?: Occasion): string {
  const { verb, cards, trump, alone } = parseAction(action);
  if (cards.length > 0) return `${verb} the ${listed(cards.map(cardName))}`;
  if (verb === "bid") return `bid ${bidWords(action)}`;
  const bids: Record<string, string> = {
    pass: at?.phase === "declare" || at?.phase === "defend" ? "play with partner" : "pass",
    order: at && at.to_act === at.dealer ? "pick it up" : "order it up",
    call: `call ${trump && TRUMP_NAMES[trump]}`,
    alone: at?.phase === "defend" ? "defend" : "go",
    redeal: "ask for a redeal",
  };
  return (bids[verb] ?? `${verb} (not recorded)`) + (alone ? " alone" : "");
}

/** The move and its reason. A leading "Go alone:" is cut from the reason, as the move says it. */
export function hintWords(view: View, { action, reason }: Advice): [move: string, why: string] {
  return [capitalised(choiceWords(action, view)), capitalised(reason.replace(/^\w+ alone: /, ""))];
}
