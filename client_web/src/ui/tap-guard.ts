/**
 * Keeps a tap from landing on a control that has only just appeared under it: the second half of a
 * double tap, or a tap aimed at something that another player's move took away.
 *
 * Such a control has `data-just-appeared` for a moment, and base.css makes it ignore the pointer.
 * The keyboard is never held up.
 */
const GUARDED_MS = 400;
// A dialog is listed because a tap on its backdrop closes it.
const CONTROLS = "button, a, input, select, label, summary, dialog";

interface Point {
  x: number;
  y: number;
}

/** A mouse is at a known point, but a finger may be about to come down anywhere. */
let pointer: Point | "anywhere" | undefined;
let boxes = new Map<Element, DOMRect>();
const timers = new WeakMap<Element, Animation>();

export function guardTaps() {
  if (matchMedia("(pointer: coarse)").matches) pointer = "anywhere";
  const options = { capture: true, passive: true };
  for (const type of ["pointerdown", "pointermove"] as const) {
    addEventListener(type, ({ pointerType, clientX: x, clientY: y }) => {
      pointer = pointerType === "mouse" ? { x, y } : "anywhere";
    }, options);
  }
  // A control that the person scrolled to, or moved the mouse onto, has not taken them by surprise.
  for (const type of ["scroll", "resize", "pointerover"]) {
    addEventListener(type, () => boxes = measureControls(), options);
  }
  new MutationObserver(guardNewControls).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["open"],
  });
}

/** Controls behind a dialog are left out, so that they count as new when it closes. */
function measureControls(): Map<Element, DOMRect> {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const controls = [...document.querySelectorAll(CONTROLS)]
    .filter((control) => !dialog || dialog.contains(control));
  return new Map(controls.map((control) => [control, control.getBoundingClientRect()]));
}

function guardNewControls() {
  const before = boxes;
  boxes = measureControls();
  for (const [control, box] of boxes) {
    if (cameUnderPointer(control, before.get(control), box)) guard(control);
  }
}

function cameUnderPointer(control: Element, before: DOMRect | undefined, now: DOMRect): boolean {
  if (!pointer) return false;
  if (control.matches("dialog")) return !before;
  // Cards slide along the hand after every play. table/turn.ts asks for a second tap on those.
  if (before && control.matches("[data-card]")) return false;
  const centre = { x: now.x + now.width / 2, y: now.y + now.height / 2 };
  const aim = pointer === "anywhere" ? centre : pointer;
  return contains(now, aim) && !(before && contains(before, aim));
}

function contains({ left, right, top, bottom }: DOMRect, { x, y }: Point): boolean {
  return left <= x && x <= right && top <= y && y <= bottom;
}

function guard(control: Element) {
  timers.get(control)?.cancel();
  control.toggleAttribute("data-just-appeared", true);
  // An empty animation is the timer, so that the time counts from when the control is first drawn.
  const timer = control.animate(null, GUARDED_MS);
  timer.onfinish = () => control.removeAttribute("data-just-appeared");
  timers.set(control, timer);
}
