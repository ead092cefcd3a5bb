import type { NightStanding } from "../protocol/messages.gen.ts";
import { RANKING } from "../words/night.ts";
import { withDistinctNames } from "./names.ts";

export function Standings({ standings, member }: { standings: NightStanding[]; member?: number }) {
  if (!standings.some(({ deals }) => deals > 0)) return <p>Nobody has scored yet.</p>;
  return (
    <>
      <StandingsTable standings={withDistinctNames(standings)} member={member} />
      <p class="help">{RANKING}</p>
    </>
  );
}

export function StandingsTable(props: { standings: NightStanding[]; member?: number }) {
  return (
    <table class="ledger standings">
      <thead>
        <tr>
          <th scope="col">Player</th>
          <th scope="col">Per round</th>
          <th scope="col">Points</th>
          <th scope="col">Loners</th>
          <th scope="col">Euchres</th>
        </tr>
      </thead>
      <tbody>
        {props.standings.map(({ rank, member, name, per_round, points, loners, euchres }) => (
          <tr key={member ?? name} aria-current={member === props.member || undefined}>
            <th scope="row">
              <span class="rank">{rank ?? "–"}</span> <bdi>{name}</bdi>
            </th>
            <td>{per_round.toFixed(1)}</td>
            <td>{points}</td>
            <td>{loners}</td>
            <td>{euchres}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
