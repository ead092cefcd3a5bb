const EASE_OUT = "cubic-bezier(0.2, 0.8, 0.3, 1)";

export interface Point {
  x: number;
  y: number;
}

/** Names a card in a hand. A double deck has two of each, so the card alone will not do. */
export function slotName(seat: number, card: string, copy = 0): string {
  return `${seat} ${card} ${copy}`;
}

export function centreOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Animates an element from an earlier position to its present one. The layout is not affected. */
export function glide(element: Element, from: Point, to: Point, options: Options = {}) {
  if (document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const { growing = false, delay = 0 } = options;
  const translate = `${from.x - to.x}px ${from.y - to.y}px`;
  element.animate(
    [{ offset: 0, translate, ...(growing && { scale: 0.4, opacity: 0 }) }],
    { duration: 320, delay, easing: EASE_OUT, fill: "backwards" },
  );
}

interface Options {
  /** Starts small and faint, for a card that was not on show before. */
  growing?: boolean;
  delay?: number;
}
