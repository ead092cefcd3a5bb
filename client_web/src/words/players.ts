import type { View } from "../protocol/messages.gen.ts";
import { type Seat, seatsOf, type Team, teamOf } from "../protocol/seats.ts";

export function seatName(view: View, seat: Seat): string {
  return seat === view.seat ? "You" : view.seats[seat].name;
}

/** "You and June", or "Rose and Hank". */
export function partnership(view: View, team: Team): string {
  const [first, second] = seatsOf(team);
  const seats = second === view.seat ? [second, first] : [first, second];
  return seats.map((seat) => seatName(view, seat)).join(" and ");
}

/** A column heading: "Us" and "Them" for a player, and the names for a spectator. */
export function teamName(view: View, team: Team): string {
  if (view.seat === null) return seatsOf(team).map((seat) => view.seats[seat].name).join(" & ");
  return teamOf(view.seat) === team ? "Us" : "Them";
}
