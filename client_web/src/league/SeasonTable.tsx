import { Link } from "../ui/Link.tsx";
import { pathTo } from "./address.ts";
import type { LeagueProps } from "./desk.ts";
import { rankingSentence, SCORE_HEADINGS, seasonOf } from "./words.ts";

export function SeasonTable({ league }: LeagueProps) {
  const { ranking } = seasonOf(league);
  return (
    <>
      <table class="ledger standings">
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">{SCORE_HEADINGS[ranking.by]}</th>
            <th scope="col">Nights</th>
            <th scope="col">Wins</th>
          </tr>
        </thead>
        <tbody>
          {league.standings.map(({ person, rank, name, score, nights, wins }) => (
            <tr key={person} aria-current={person === league.you || undefined}>
              <RankedName {...{ league, person, rank, name }} />
              <td>{score.toFixed(ranking.by === "average" ? 2 : 0)}</td>
              <td>{nights}</td>
              <td>{wins}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="help">{rankingSentence(ranking)}</p>
    </>
  );
}

interface NameProps extends LeagueProps {
  person: number;
  rank: number | null;
  name: string;
}

export function RankedName({ league, person, rank, name }: NameProps) {
  return (
    <th scope="row">
      <span class="rank">{rank ?? "–"}</span>{" "}
      <Link href={pathTo(league, { person })}>
        <bdi>{name}</bdi>
      </Link>
    </th>
  );
}
