import type { View } from "../protocol/messages.gen.ts";
import { type Team, teamsInOrder, tricksOf } from "../protocol/seats.ts";
import { counted } from "../words/grammar.ts";
import { teamName } from "../words/players.ts";

export function Scoreboard({ view }: { view: View }) {
  return (
    <div class="scoreboard" role="group" aria-label="Score">
      {teamsInOrder(view).map((team) => <TeamScore key={team} view={view} team={team} />)}
    </div>
  );
}

function TeamScore({ view, team }: { view: View; team: Team }) {
  const tricks = tricksOf(view, team);
  return (
    <div class="team-score" data-team={team}>
      <bdi class="team-name">{teamName(view, team)}</bdi>
      <strong key={view.score[team]} class="points">{view.score[team]}</strong>
      <span class="trick-pips" role="img" aria-label={`points, and ${counted(tricks, "trick")}`}>
        {Array.from(
          { length: view.rules.hand_size },
          (_, index) => <i key={index} data-won={index < tricks || undefined} />,
        )}
      </span>
    </div>
  );
}
