/** A link to one moment ends in `#deal=3&step=7`, both counted from 1. */
import type { Place } from "./study.ts";

export function placeIn(hash: string): Place {
  const fields = new URLSearchParams(hash.slice(1));
  const index = (name: string) => Math.max(0, (parseInt(fields.get(name) ?? "") || 1) - 1);
  return { deal: index("deal"), step: index("step") };
}

export function hashOf({ deal, step }: Place): string {
  return `#deal=${deal + 1}&step=${step + 1}`;
}
