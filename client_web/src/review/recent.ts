/** The finished games that this browser played in. The server keeps no list of anyone's. */
import * as v from "valibot";
import type { View } from "../protocol/messages.gen.ts";
import { type Seat, SEATS, teamOf, teamsInOrder } from "../protocol/seats.ts";
import { session } from "../state/session.ts";
import { storedList } from "../state/stored.ts";

const MOST_KEPT = 50;

const count = v.fallback(v.number(), 0);
const RecentGameSchema = v.object({
  replay: v.string(),
  finished: v.fallback(v.number(), Date.now),
  seat: v.picklist(SEATS),
  partner: v.fallback(v.string(), "a partner"),
  /** The player's own team first. */
  score: v.array(v.number()),
  calls: count,
  callsMade: count,
  /** Of the other team. */
  euchres: count,
  loners: count,
});
export type RecentGame = v.InferOutput<typeof RecentGameSchema>;

export const recentGames = storedList("games", RecentGameSchema);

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
