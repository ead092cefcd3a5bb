import type { View } from "./messages.gen.ts";
import { type Seat, SEATS } from "./seats.ts";

interface Viewer {
  member: number;
  view: View;
}

export function isHost({ member, view }: Viewer): boolean {
  return view.host === member;
}

export function hostName({ host, seats, spectators }: View): string {
  const person = [...seats, ...spectators].find(({ member }) => host !== null && member === host);
  return person?.name ?? "the host";
}

/** Seats that no person holds or is about to take. */
export function freeSeats({ seats }: View): Seat[] {
  return SEATS.filter((seat) => seats[seat].member === null && !seats[seat].incoming);
}

export function seatOfMember({ seats }: View, member: number): Seat | undefined {
  return SEATS.find((seat) => seats[seat].member === member);
}
