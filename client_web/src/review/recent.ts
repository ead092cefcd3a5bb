/** The finished games that this browser played in. The server keeps no list of anyone's. */
import type { View } from "../protocol/messages.gen.ts";
import { type Seat, teamOf, teamsInOrder } from "../protocol/seats.ts";
import { session } from "../state/session.ts";
import { stored } from "../state/stored.ts";

const MOST_KEPT = 50;

export interface RecentGame {
  replay: string;
  finished: number;
  seat: Seat;
  partner: string;
  /** The player's own team first. */
  score: number[];
  calls: number;
  callsMade: number;
  /** Of the other team. */
  euchres: number;
  loners: number;
}

export const recentGames = stored<RecentGame[]>("games", [], (saved) => [...saved]);

export function rememberGames() {
  session.room.subscribe((room) => {
    const view = room?.view;
    const games = recentGames.peek();
    if (!view?.replay || view.seat === null) return;
    if (games.some((game) => game.replay === view.replay)) return;
    recentGames.value = [gameOf(view, view.replay, view.seat), ...games].slice(0, MOST_KEPT);
  });
}

function gameOf(view: View, replay: string, seat: Seat): RecentGame {
  const calls = view.sheet.filter(({ contract }) => contract?.maker === seat);
  const euchres = view.sheet.filter((deal) => deal.outcome === "euchre");
  return {
    replay,
    seat,
    finished: Date.now(),
    partner: view.seats[(seat + 2) % 4]!.name,
    score: teamsInOrder(view).map((team) => view.score[team]),
    calls: calls.length,
    callsMade: calls.filter((deal) => deal.outcome !== "euchre").length,
    euchres: euchres.filter((deal) => deal.points[teamOf(seat)] > 0).length,
    loners: calls.filter(({ contract }) => contract?.alone).length,
  };
}
