import type { NightView } from "../../protocol/messages.gen.ts";
import { ordinal } from "../../words/numbers.ts";
import { say } from "../../words/say.ts";
import { podiumSteps } from "./podium-steps.ts";

const MOST_NAMES = 4;
const MOST_WINNERS = 12;

export function Podium({ night }: { night: NightView }) {
  return (
    <ol class="podium" aria-label={say("night-podium")}>
      {podiumSteps(night).map(
        ({ rank, names, figure, note }) => {
          const most = rank === 1 ? MOST_WINNERS : MOST_NAMES;
          const shown = names.length > most ? names.slice(0, most - 1) : names;
          return (
            <li key={rank} data-step={rank} data-crowded={shown.length > MOST_NAMES || undefined}>
              {shown.map((name) => <bdi key={name}>{name}</bdi>)}
              {shown !== names && (
                <span>{say("watch-more", { count: names.length - shown.length })}</span>
              )}
              <p>
                <strong>{ordinal(rank)}</strong>
                {figure && <small>{figure}</small>}
                {note && <small class="tie-break">{note}</small>}
              </p>
            </li>
          );
        },
      )}
    </ol>
  );
}
