import type { View } from "./messages.gen.ts";

export type Seat = number;
/** Whoever scores together, which the server calls a side. With two or three seats, one player. */
export type Team = number;
/** By seat, its team. */
type Shape = Pick<View, "sides">;

export function everySeat({ sides }: Shape): Seat[] {
  return sides.map((_, seat) => seat);
}

export function everyTeam({ sides }: Shape): Team[] {
  return [...new Set(sides)];
}

export function teamOf({ sides }: Shape, seat: Seat): Team {
  return sides[seat]!;
}

export function seatsOf(shape: Shape, team: Team): Seat[] {
  return everySeat(shape).filter((seat) => teamOf(shape, seat) === team);
}

export function partnersOf(shape: Shape, seat: Seat): Seat[] {
  return seatsOf(shape, teamOf(shape, seat)).filter((other) => other !== seat);
}

export function hasPartners(shape: Shape): boolean {
  return partnersOf(shape, 0).length > 0;
}

export function tricksOf(view: View, team: Team): number {
  return seatsOf(view, team).reduce((sum, seat) => sum + view.tricks_won[seat]!, 0);
}

/** Clockwise from `first`. */
export function teamsFrom(shape: Shape, first: Team): Team[] {
  const teams = everyTeam(shape);
  return [...teams.slice(first), ...teams.slice(0, first)];
}

/** The viewer's team comes first. A spectator sees the table from seat 0. */
export function teamsInOrder(view: View): Team[] {
  return teamsFrom(view, teamOf(view, view.seat ?? 0));
}

/** By the number of seats, clockwise from the viewer. */
const COMPASS: Record<number, string[]> = {
  2: ["south", "north"],
  3: ["south", "northwest", "northeast"],
  4: ["south", "west", "north", "east"],
  6: ["south", "southwest", "northwest", "north", "northeast", "southeast"],
};

/** Where a seat is drawn. The viewer's own is always at the bottom. */
export function sideOf(view: View, seat: Seat): string {
  return COMPASS[view.sides.length]!.at(seat - (view.seat ?? 0))!;
}
