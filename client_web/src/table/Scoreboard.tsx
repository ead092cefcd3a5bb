import type { View } from "../protocol/messages.gen.ts";
import { tricksOf } from "../protocol/seats.ts";
import { counted } from "../words/grammar.ts";
import type { NamedTeam } from "../words/result.ts";

export function Scoreboard({ view, teams }: { view: View; teams: NamedTeam[] }) {
  return (
    <div class="scoreboard" role="group" aria-label="Score">
      {teams.map((named) => <TeamScore key={named.team} view={view} {...named} />)}
    </div>
  );
}

function TeamScore({ view, team, name }: NamedTeam & { view: View }) {
  const tricks = tricksOf(view, team);
  return (
    <div class="team-score" data-team={team}>
      <bdi class="team-name">{name}</bdi>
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
