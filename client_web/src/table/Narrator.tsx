import type { View } from "../protocol/messages.gen.ts";
import { prompt } from "../words/prompts.ts";

export interface Sentence {
  id: number;
  text: string;
}

/** For screen readers: each thing that happens, and then the question when it is their move. */
export function Narrator({ view, lines }: { view: View; lines: Sentence[] }) {
  return (
    <div class="unseen" role="log" aria-label="The game so far">
      {lines.map(({ id, text }) => <p key={id}>{text}</p>)}
      {view.legal.length > 0 && <p key={`turn ${view.turn}`}>{prompt(view)}</p>}
    </div>
  );
}
