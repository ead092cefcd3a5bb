import type { View } from "../protocol/messages.gen.ts";
import { hasPartners, type Seat, seatsOf, type Team, teamOf } from "../protocol/seats.ts";
import { listed } from "./grammar.ts";

export function seatName(view: View, seat: Seat): string {
  return seat === view.seat ? "You" : view.seats[seat]!.name;
}

/** "You and June", or "Rose and Hank". */
export function seatNames(view: View, seats: Seat[]): string {
  const ownFirst = [...seats].sort((a, b) => Number(b === view.seat) - Number(a === view.seat));
  return listed(ownFirst.map((seat) => seatName(view, seat)));
}

/** A column heading: "Us" and "Them" for a player with a partner, and otherwise the names. */
export function teamName(view: View, team: Team): string {
  if (view.seat !== null && hasPartners(view)) {
    return teamOf(view, view.seat) === team ? "Us" : "Them";
  }
  return seatsOf(view, team).map((seat) => seatName(view, seat)).join(" & ");
}
