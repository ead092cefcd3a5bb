import type { NightStanding } from "../protocol/messages.gen.ts";
import { ordinal } from "../words/night.ts";

/** The three best results. People who tie, as fixed pairs always do, share a step. */
export function Podium({ standings }: { standings: NightStanding[] }) {
  const played = standings.filter(({ rank, deals }) => rank !== null && deals > 0);
  const ranks = [...new Set(played.map(({ rank }) => rank!))].slice(0, 3);
  return (
    <ol class="podium" aria-label="Podium">
      {ranks.map((rank, step) => {
        const sharing = played.filter((standing) => standing.rank === rank);
        return (
          <li key={rank} data-step={step + 1}>
            {sharing.map(({ member, name }) => <bdi key={member}>{name}</bdi>)}
            <p>
              <strong>{ordinal(rank)}</strong>
              <small>{sharing[0]!.per_round.toFixed(1)} a round</small>
            </p>
          </li>
        );
      })}
    </ol>
  );
}
