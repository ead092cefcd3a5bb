import { useState } from "preact/hooks";
import { NIGHT_LIMITS } from "../../../protocol/catalogue.ts";

const KEYS = 17; // With the key for higher numbers, three rows of six.

/** Every number is one tap. The first page holds nearly any score of a round of eight deals. */
export function NumberPad({ label, onTap }: { label: string; onTap: (points: number) => void }) {
  const [first, setFirst] = useState(0);
  const length = Math.min(KEYS, NIGHT_LIMITS.points + 1 - first);
  const next = first + KEYS > NIGHT_LIMITS.points ? 0 : first + KEYS;

  function tap(points: number) {
    onTap(points);
    setFirst(0);
  }

  return (
    <div class="number-pad" role="group" aria-label={label}>
      {Array.from({ length }, (_, index) => (
        <button
          type="button"
          key={index}
          onClick={() => tap(first + index)}
        >
          {first + index}
        </button>
      ))}
      <button type="button" key="more" onClick={() => setFirst(next)}>{next}+</button>
    </div>
  );
}
