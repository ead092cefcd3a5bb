/** With fixed partners, teams are what is ranked, and the best of them may go on to a playoff. */
import type { NightTeam, NightView } from "../../protocol/messages.gen.ts";
import { partners } from "../../words/players.ts";
import { say } from "../../words/say.ts";
import { markedName } from "./names.ts";

/** The people on one side of a table, and their team's name if it has one. */
export interface Side {
  names: string[];
  team?: string;
}

type Named = Pick<NightTeam, "name" | "named" | "names" | "members">;

export function peopleOf({ names, members }: Named): string[] {
  return names.map((name, index) => markedName({ name, member: members[index] ?? null }));
}

export function sideOf(team: Named): Side {
  return { names: peopleOf(team), team: team.named ? team.name : undefined };
}

export function sideName({ names, team }: Side): string {
  return team ?? partners(names);
}

export function teamAt({ teams }: NightView, place: number): NightTeam | undefined {
  return teams.find(({ places }) => places.includes(place));
}

/** A game gives only its people's names, of which no two in a room are alike. */
export function withTeam({ teams }: { teams: Named[] }, names: string[]): Side {
  const team = teams.find((team) => team.named && team.names.some((name) => names.includes(name)));
  return { names, team: team?.name };
}

export function isPlayoff({ round, plan }: NightView): boolean {
  return round > plan.rounds;
}

/** Whether a team withdrew from this table, in this round. */
export function isWalkover({ bracket, round }: NightView, table: number): boolean {
  const games = bracket.find((stage) => stage.round === round)?.games ?? [];
  return games.some((game) => game.table === table && game.walkover);
}

/** How many games a round of the playoff has. It is 0 for any other round. */
export function playoffGames({ bracket }: NightView, round: number): number {
  return bracket.find((stage) => stage.round === round)?.games.length ?? 0;
}

/** "Round 3", or "Semi-finals". */
export function roundName(round: number, games = 0): string {
  return games ? say("playoff-stage", { games }) : say("night-games-round", { round });
}

/** "Round 3 of 7", or "Semi-finals". */
export function roundTitle(night: NightView): string {
  const { round, plan: { rounds } } = night;
  if (isPlayoff(night)) return roundName(round, playoffGames(night, round));
  return say("night-round", { round, rounds });
}
