import type { NightView } from "../protocol/messages.gen.ts";
import { ordinal } from "../words/grammar.ts";
import { podiumSteps } from "./podium-steps.ts";

const MOST_NAMES = 4;

export function Podium({ night: { standings, plan } }: { night: NightView }) {
  return (
    <ol class="podium" aria-label="Podium">
      {podiumSteps(standings, plan.partners).map(
        ({ rank, height, names, perRound, note }) => {
          const shown = names.length > MOST_NAMES ? names.slice(0, MOST_NAMES - 1) : names;
          return (
            <li key={rank} data-step={height}>
              {shown.map((name) => <bdi key={name}>{name}</bdi>)}
              {shown !== names && <span>and {names.length - shown.length} more</span>}
              <p>
                <strong>{ordinal(rank)}</strong>
                <small>{perRound} a round</small>
                {note && <small class="tie-break">{note}</small>}
              </p>
            </li>
          );
        },
      )}
    </ol>
  );
}
