import type { NightView } from "../protocol/messages.gen.ts";

const STEPS = ["1st", "2nd", "3rd"];

/** The three best results. People who tie, as fixed pairs always do, share a step. */
export function Podium({ night: { standings, plan } }: { night: NightView }) {
  const played = standings.filter(({ rank, deals }) => rank !== null && deals > 0);
  const ranks = [...new Set(played.map(({ rank }) => rank!))];
  // A pair counts as one entrant, so the second pair is second although two people are ahead.
  const stepOf = (rank: number) => plan.partners === "fixed" ? ranks.indexOf(rank) + 1 : rank;
  return (
    <ol class="podium" aria-label="Podium">
      {ranks.filter((rank) => stepOf(rank) <= STEPS.length).map((rank) => {
        const sharing = played.filter((standing) => standing.rank === rank);
        return (
          <li key={rank} data-step={stepOf(rank)}>
            {sharing.map(({ member, name }) => <bdi key={member}>{name}</bdi>)}
            <p>
              <strong>{STEPS[stepOf(rank) - 1]}</strong>
              <small>{sharing[0]!.per_round.toFixed(1)} a round</small>
            </p>
          </li>
        );
      })}
    </ol>
  );
}
