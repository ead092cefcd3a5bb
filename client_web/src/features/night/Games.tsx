import { Link } from "../../ui/navigation/Link.tsx";
import { say } from "../../words/say.ts";
import type { PastGame, Team } from "./outcome.ts";
import { ScoreButton } from "./real/ScoreDialog.tsx";
import { TableScore } from "./Tables.tsx";
import { roundName, withTeam } from "./teams.ts";

interface Props {
  teams: Team[];
  /** Whether the viewer may change a score that was entered by hand. */
  correctable?: boolean;
}

/** The games of the rounds that are over. */
export function Games({ games, ...rest }: Props & { games: PastGame[] }) {
  const rounds = [...new Set(games.map(({ round }) => round))];
  if (rounds.length === 0) return <p>{say("night-no-games")}</p>;
  return (
    <div>
      {rounds.map((number) => {
        const played = games.filter((game) => game.round === number);
        const round = roundName(number, played[0]!.playoffGames);
        return (
          <details key={number} class="more">
            <summary>
              {played.some(({ missing }) => missing)
                ? say("night-score-missing", { round })
                : round}
            </summary>
            <div class="night-tables">
              {played.map((game, index) => (
                <Game
                  key={index}
                  title={say("party-table", { table: game.table + 1 })}
                  game={game}
                  {...rest}
                />
              ))}
            </div>
          </details>
        );
      })}
    </div>
  );
}

export function Game(
  { title, game, teams, correctable }: Props & { title: string; game: PastGame },
) {
  const { round, table, names, sides, score, replay, unscored, revision } = game;
  const isScored = !unscored && revision !== 0;
  const people = sides ?? [0, 1].map((side) => names.filter((_, seat) => seat % 2 === side));
  return (
    <TableScore
      title={title}
      note={!isScored && say("night-no-score")}
      sides={people.map((names) => withTeam({ teams }, names))}
      score={isScored ? score : undefined}
    >
      {replay
        ? <Link href={`/g/${replay}`} class="button plain">{say("past-replay")}</Link>
        : correctable && <ScoreButton {...{ round, table, isScored }} />}
    </TableScore>
  );
}
