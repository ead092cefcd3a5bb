import type { View } from "../protocol/messages.gen.ts";
import { type Seat, teamOf } from "../protocol/seats.ts";
import { Icon } from "./Icon.tsx";

/** A seat's token. Teams differ in shape as well as colour. */
export function Avatar({ view, seat }: { view: View; seat: Seat }) {
  const { member, covered, name } = view.seats[seat]!;
  const icon = member === null || covered ? "bot" : seat === view.seat && "person";
  return (
    <span class="avatar" data-team={teamOf(view, seat)} aria-hidden="true">
      {icon ? <Icon name={icon} /> : [...name][0]?.toUpperCase()}
    </span>
  );
}
