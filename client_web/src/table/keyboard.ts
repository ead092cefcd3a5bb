import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const CHOICES = "[data-action], [data-choice]";

// Tracked from page load, because the key that starts a game is pressed before there is a table.
let byKeyboard = false;
addEventListener("keydown", () => byKeyboard = true);
addEventListener("pointerdown", () => byKeyboard = false);

/** Arrows move among the legal choices, and each new turn puts the focus on the first. */
export function useKeyboardPlay(
  table: RefObject<HTMLElement | null>,
  choices: string,
  enabled: boolean,
) {
  function focusChoice(step: number) {
    const busy = document.querySelector("dialog[open], input:focus, select:focus");
    const controls = [...table.current?.querySelectorAll<HTMLElement>(CHOICES) ?? []];
    if (busy || controls.length === 0) return;
    const at = controls.indexOf(document.activeElement as HTMLElement);
    controls.at(at < 0 ? 0 : (at + step) % controls.length)?.focus();
  }

  useEffect(() => {
    if (!enabled) return;
    const listening = new AbortController();
    const { signal } = listening;

    addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (step && !event.altKey && !event.metaKey) focusChoice(step);
      // A key held a moment too long must not also make the next move.
      if (event.repeat && (event.target as Element).matches(CHOICES) && event.key === "Enter") {
        event.preventDefault();
      }
    }, { signal });
    return () => listening.abort();
  }, [enabled]);

  useEffect(() => {
    if (enabled && byKeyboard) focusChoice(0);
  }, [choices]);
}
