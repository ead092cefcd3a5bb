/** Who played. A result is read from here, since the seats may have changed hands since. */
import type { Viewer } from "./membership.ts";
import type { Credit, DealResult, SeatView, Sitter, View } from "./messages.gen.ts";
import { everySeat, type Seat, type Team } from "./seats.ts";

/** The member under whom someone's results are shown: the first that the host says they were. */
export function personOf({ member, view }: Viewer): number {
  return view.aliases.find((alias) => alias.member === member)?.was ?? member;
}

export function isViewer(viewer: Viewer, { member }: Pick<Sitter, "member">): boolean {
  return member !== null && personOf({ ...viewer, member }) === personOf(viewer);
}

export function seatInDeal(viewer: Viewer, { players }: DealResult): Seat | undefined {
  return everySeat(viewer.view).find((seat) => isViewer(viewer, players[seat]!));
}

/** The view with that deal's players in the seats, for telling what happened in it. */
export function asDealt(viewer: Viewer, deal: DealResult): View {
  const seats = viewer.view.seats.map((seat, at): SeatView => ({ ...seat, ...deal.players[at] }));
  return { ...viewer.view, seats, seat: seatInDeal(viewer, deal) ?? null };
}

/** Nothing, unless the game is over and counts for the viewer. */
export function ownCredit(viewer: Viewer): Credit | undefined {
  return viewer.view.lineup.find((credit) => isViewer(viewer, credit));
}

/** The names of those whom a finished game counts for on one side, without the viewer's. */
export function othersOn(viewer: Viewer, side: Team): string[] {
  return viewer.view.lineup
    .filter((credit) => credit.side === side && !isViewer(viewer, credit))
    .map((credit) => credit.name);
}

export function hasWon(viewer: Viewer): boolean {
  return ownCredit(viewer)?.side === viewer.view.winner;
}
