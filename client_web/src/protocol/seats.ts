import type { Play, View } from "./messages.gen.ts";

export type Seat = Play["seat"];
export type Team = 0 | 1;

export const SEATS: readonly Seat[] = [0, 1, 2, 3];

export function teamOf(seat: Seat): Team {
  return (seat % 2) as Team;
}

export function seatsOf(team: Team): [Seat, Seat] {
  return team === 0 ? [0, 2] : [1, 3];
}

export function tricksOf(view: View, team: Team): number {
  const [first, second] = seatsOf(team);
  return view.tricks_won[first] + view.tricks_won[second];
}

/** The viewer's team, then the other. A spectator sees the table from seat 0. */
export function teamsInOrder(view: View): [Team, Team] {
  return teamOf(view.seat ?? 0) === 0 ? [0, 1] : [1, 0];
}

type Side = "south" | "west" | "north" | "east";

/** Where a seat is drawn. The viewer's own is always at the bottom. */
export function sideOf(view: View, seat: Seat): Side {
  return (["south", "west", "north", "east"] as const)[(seat - (view.seat ?? 0) + 4) % 4 as Seat];
}
