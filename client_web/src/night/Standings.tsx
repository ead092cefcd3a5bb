import type { NightStanding, Plan } from "../protocol/messages.gen.ts";
import { PAIR_RANKING, RANKING, reasonForRank } from "../words/night.ts";
import { withDistinctNames } from "./names.ts";

interface Props {
  standings: NightStanding[];
  member?: number;
  /** Gives the reasons for ranks, which in mid-night would change with every deal. */
  final?: boolean;
}

export function Standings({ standings, partners, ...rest }: Props & Pick<Plan, "partners">) {
  if (!standings.some(({ deals }) => deals > 0)) return <p>Nobody has scored yet.</p>;
  return (
    <>
      <StandingsTable standings={withDistinctNames(standings)} {...rest} />
      <p class="help">{RANKING} {partners === "fixed" && PAIR_RANKING}</p>
    </>
  );
}

export function StandingsTable({ standings, member, final }: Props) {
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
        {standings.map((row) => (
          <tr key={row.member ?? row.name} aria-current={row.member === member || undefined}>
            <th scope="row">
              <span class="rank">{row.rank ?? "–"}</span> <bdi>{row.name}</bdi>
              {final && <small>{reasonForRank(row)}</small>}
            </th>
            <td>{row.per_round.toFixed(1)}</td>
            <td>{row.points}</td>
            <td>{row.loners}</td>
            <td>{row.euchres}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
