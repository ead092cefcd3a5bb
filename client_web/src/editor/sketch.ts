import { PRESETS } from "../protocol/catalogue.ts";
import type { CheckSketch, Rules, Sketched } from "../protocol/messages.gen.ts";

export type Dealer = NonNullable<CheckSketch["dealer"]>;

/** A deal as the player in seat 0 remembers it. Only the server knows whether it is possible. */
export interface Sketch {
  rules: Rules;
  score: [number, number];
  hand: string[];
  upcard: string | null;
  dealer: Dealer | null;
  actions: string[];
  /** The action before which the reader is looking. Null is after the last. */
  step: number | null;
}

export const SEAT_NAMES = ["You", "Left", "Partner", "Right"];

export const BLANK: Sketch = {
  rules: PRESETS.standard,
  score: [0, 0],
  hand: [],
  upcard: null,
  dealer: null,
  actions: [],
  step: null,
};

/** What the server let stand. It cannot judge the actions until the deal is set up. */
export function asChecked(
  sketch: Sketch,
  { score, hand, upcard, moves, moment }: Sketched,
): Sketch {
  const actions = moment ? moves.map(({ action }) => action) : sketch.actions;
  return lookingAt(
    { ...sketch, score: [score[0]!, score[1]!], hand, upcard, actions },
    sketch.step,
  );
}

export function lookingAt(sketch: Sketch, step: number | null): Sketch {
  return { ...sketch, step: step !== null && step < sketch.actions.length ? step : null };
}

/** Another action than the one already there replaces it, and all that followed. */
export function withAction(sketch: Sketch, action: string): Sketch {
  const step = sketch.step ?? sketch.actions.length;
  if (sketch.actions[step] === action) return lookingAt(sketch, step + 1);
  return { ...sketch, actions: [...sketch.actions.slice(0, step), action], step: null };
}

export function steppedBack(sketch: Sketch): Sketch {
  if (sketch.step !== null) return lookingAt(sketch, sketch.step - 1);
  return { ...sketch, actions: sketch.actions.slice(0, -1) };
}

/** A chosen card is put back. Any other fills the hand, and after that is the upcard. */
export function withCard(sketch: Sketch, card: string): Sketch {
  const { hand, upcard, rules } = sketch;
  if (card === upcard) return { ...sketch, upcard: null };
  if (hand.includes(card)) return { ...sketch, hand: hand.filter((held) => held !== card) };
  if (hand.length < rules.hand_size) return { ...sketch, hand: [...hand, card] };
  return { ...sketch, upcard: card };
}
