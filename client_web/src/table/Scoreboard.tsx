import { isFourHanded } from "../protocol/catalogue.ts";
import { isMaking, stillNeeded } from "../protocol/contract.ts";
import type { View } from "../protocol/messages.gen.ts";
import { type Team, teamsInOrder, tricksOf } from "../protocol/seats.ts";
import { counted } from "../words/grammar.ts";
import type { NamedTeam } from "../words/result.ts";
import { figure } from "../words/scores.ts";

export function Scoreboard({ view, teams }: { view: View; teams: NamedTeam[] }) {
  const Tricks = isFourHanded(view.rules) ? Pips : Needs;
  return (
    <div class="scoreboard" role="group" aria-label="Score">
      {teams.map(({ team, name }) => (
        <div key={team} class="team-score" data-team={team}>
          <bdi class="team-name">{name}</bdi>
          <strong key={view.score[team]} class="points">{figure(view.score[team]!)}</strong>
          <Tricks view={view} team={team} />
        </div>
      ))}
    </div>
  );
}

interface Props {
  view: View;
  team: Team;
}

function Pips({ view, team }: Props) {
  const tricks = tricksOf(view, team);
  return (
    <span class="trick-pips" role="img" aria-label={`points, and ${counted(tricks, "trick")}`}>
      {Array.from(
        { length: view.rules.hand_size },
        (_, index) => <i key={index} data-won={index < tricks || undefined} />,
      )}
    </span>
  );
}

/** The tricks that a team has taken, and how many more it needs. */
function Needs({ view, team }: Props) {
  if (!view.contract) return <span class="needs" />;
  const [tricks, needed] = [tricksOf(view, team), stillNeeded(view, team)];
  const decided = teamsInOrder(view).some((each) => stillNeeded(view, each) === 0);
  const failure = view.contract.bid ? "set" : "euchred";
  const ending = isMaking(view, team) && (needed === 0 ? "made" : failure);
  const standing = decided ? ending : `need ${needed}`;
  const spoken = ["points", counted(tricks, "trick"), standing].filter(Boolean).join(", ");
  return (
    <span class="needs" role="img" aria-label={spoken}>
      <span>{tricks} won</span> {standing && <b>{standing}</b>}
    </span>
  );
}
