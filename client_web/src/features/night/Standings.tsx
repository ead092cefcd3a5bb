import { personOf } from "../../protocol/lineup.ts";
import { decimal } from "../../words/numbers.ts";
import { say } from "../../words/say.ts";
import type { FloorProps } from "./floor.ts";
import { withDistinctNames } from "./names.ts";
import type { Ranking } from "./outcome.ts";
import { rankingOf } from "./ranking.ts";
import { TeamTable } from "./TeamTable.tsx";
import { reasonForRank } from "./words.ts";

interface Props extends Ranking {
  member?: number;
  /** Gives the reasons for ranks, which in mid-night would change with every deal. */
  final?: boolean;
  /** The first row to show, and the one after the last. */
  rows?: [number, number];
}

export function LiveStandings({ room, night, floor }: FloorProps) {
  const ranking = rankingOf(night, floor);
  return <Standings {...ranking} member={personOf(room)} final={night.phase === "finished"} />;
}

export function Standings(props: Props) {
  const { standings, teams, feats, rank_by, playoff } = props;
  if (!standings.some(({ deals }) => deals > 0)) return <p>{say("sheet-empty")}</p>;
  return (
    <>
      <StandingsTable {...props} />
      <p class="help">
        {teams.length === 0
          ? say("night-ranking", { feats: feats.length })
          : say("night-team-ranking", { by: rank_by })} {hasByes(props) && say("night-team-byes")}
        {" "}
        {playoff > 0 &&
          (isDrawn(props) ? say("playoff-figures") : say("playoff-help", { teams: playoff }))}
      </p>
    </>
  );
}

/** Teams if there are any, and otherwise people. */
export function StandingsTable(props: Props) {
  const { standings, teams, feats, playoff, member, final, rows = [] } = props;
  if (teams.length > 0) {
    const lastThrough = isDrawn(props) ? undefined : teams[playoff - 1];
    return (
      <TeamTable
        {...props}
        teams={teams.slice(...rows)}
        lastThrough={lastThrough}
        hasByes={hasByes(props)}
      />
    );
  }
  return (
    <table class="ledger standings">
      <thead>
        <tr>
          <th scope="col">{say("party-player")}</th>
          <th scope="col">{say("night-per-round")}</th>
          <th scope="col">{say("party-points")}</th>
          {feats.map((feat) => <th key={feat} scope="col">{say("night-feat", { feat })}</th>)}
        </tr>
      </thead>
      <tbody>
        {withDistinctNames(standings).slice(...rows).map((row) => (
          <tr key={row.member ?? row.name} aria-current={row.member === member || undefined}>
            <th scope="row">
              <span class="rank">{row.rank ?? "–"}</span> <bdi>{row.name}</bdi>
              {final && <small>{reasonForRank(row)}</small>}
            </th>
            <td>{decimal(row.per_round, 1)}</td>
            <td>{row.points}</td>
            {feats.map((feat) => <td key={feat}>{row[feat]}</td>)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function hasByes({ teams }: Ranking): boolean {
  return teams.some(({ byes }) => byes > 0);
}

function isDrawn({ teams }: Ranking): boolean {
  return teams.some(({ seed }) => seed !== null);
}
