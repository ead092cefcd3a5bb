import { type Signal, signal } from "@preact/signals";

/**
 * A signal kept in this browser and shared by its tabs. Where storage is blocked or full, it
 * still works until the page closes. `restore` mends what another release may have written.
 */
export function stored<T>(name: string, initial: T, restore = (saved: T) => saved): Signal<T> {
  const key = `euchre.${name}`;
  const read = () => {
    try {
      const text = localStorage.getItem(key);
      return text === null ? initial : restore(JSON.parse(text));
    } catch {
      return initial;
    }
  };
  let saved = read();
  const state = signal(saved);
  state.subscribe((value) => {
    if (value === saved) return;
    saved = value;
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // The signal itself still holds the value.
    }
  });
  addEventListener("storage", (event) => {
    if (event.key === key) state.value = saved = read();
  });
  return state;
}
