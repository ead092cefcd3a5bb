import type { ComponentChildren } from "preact";
import type { Advice, View } from "../protocol/messages.gen.ts";
import { parseAction } from "../protocol/notation.ts";
import { Icon } from "../ui/Icon.tsx";
import { hintWords } from "../words/choices.ts";
import { prompt } from "../words/prompts.ts";
import { Bids } from "./Bids.tsx";
import type { Turn } from "./turn.ts";

interface Props {
  view: View;
  turn: Turn;
  advice?: Advice;
  marked?: string;
  children?: ComponentChildren;
}

/** Just above the hand: what is asked, any hint or refusal, and the bids on offer. */
export function Decision({ view, turn, advice, marked, children }: Props) {
  return (
    <div class="decision">
      <div class="decision-stack">
        <div role="alert">
          {turn.refusal
            ? <p class="remark paper">{turn.refusal}</p>
            : advice && <Hint view={view} advice={advice} />}
        </div>
        <Bids view={view} turn={turn} marked={marked} />
        <div class="prompt-line">
          <p class="prompt" data-mine={turn.usable.length > 0 || undefined}>
            {instruction(turn) ?? prompt(view)}
          </p>
          {children}
        </div>
      </div>
    </div>
  );
}

function Hint({ view, advice }: { view: View; advice: Advice }) {
  const [move, why] = hintWords(view, advice);
  return (
    <p class="remark paper">
      <Icon name="hint" />
      <span>
        <strong>{move}.</strong> {why}
      </span>
    </p>
  );
}

function instruction({ armed, picked, sent }: Turn): string | undefined {
  if (sent) return "";
  if (picked?.length === 3) return "Swap the three raised cards?";
  if (picked) return `Pick three low cards (${picked.length} so far)`;
  if (!armed) return undefined;
  const { verb, alone } = parseAction(armed);
  if (verb === "bid") return "Tap again to shoot the moon";
  return alone ? "Tap again to go alone" : `Tap it again to ${verb} it`;
}
