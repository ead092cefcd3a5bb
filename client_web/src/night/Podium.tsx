import { ordinal } from "../words/grammar.ts";
import type { Outcome } from "./outcome.ts";
import { podiumSteps } from "./podium-steps.ts";

const MOST_NAMES = 4;

export function Podium({ outcome: { standings, partners, deals } }: { outcome: Outcome }) {
  return (
    <ol class="podium" aria-label="Podium">
      {podiumSteps(standings, partners, deals).map(
        ({ rank, height, names, perRound, tieBreak }) => {
          const shown = names.length > MOST_NAMES ? names.slice(0, MOST_NAMES - 1) : names;
          return (
            <li key={rank} data-step={height}>
              {shown.map((name) => <bdi key={name}>{name}</bdi>)}
              {shown !== names && <span>and {names.length - shown.length} more</span>}
              <p>
                <strong>{ordinal(rank)}</strong>
                <small>{perRound} a round</small>
                {tieBreak && <small class="tie-break">Tie-break: {tieBreak}</small>}
              </p>
            </li>
          );
        },
      )}
    </ol>
  );
}
