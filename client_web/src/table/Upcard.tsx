import { Card } from "../cards/Card.tsx";
import type { View } from "../protocol/messages.gen.ts";

/**
 * What became of the upcard, which good players keep in mind all through the deal. While it still
 * lies in the middle, it is repeated here only if something has `covered` it.
 */
export function Upcard({ view, covered }: { view: View; covered: boolean }) {
  const { upcard, upcard_state: state, contract } = view;
  if (!upcard || !state || state === "up" && !contract && !covered) return null;
  const captions = {
    up: contract ? "Not taken" : "Turned up",
    taken: "Picked up",
    down: "Turned down",
  };
  return (
    <div class="upcard">
      <Card card={upcard} />
      <span class="caption">{captions[state]}</span>
    </div>
  );
}
