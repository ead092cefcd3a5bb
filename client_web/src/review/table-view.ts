import { DEFAULT_SETTINGS } from "../protocol/catalogue.ts";
import type { Line, Moment, Outline, View } from "../protocol/messages.gen.ts";
import type { Seat } from "../protocol/seats.ts";

/** A moment of a replay, dressed as the view that the table draws. Nobody is in its room. */
export function tableView(outline: Outline, line: Line, moment: Moment, seat: Seat | null): View {
  const seats = line.names.map((name, member) => (
    { name, member, away: false, covered: false, incoming: null }
  ));
  return {
    ...moment,
    status: moment.to_act === null ? "finished" : "playing",
    rules: outline.rules,
    settings: DEFAULT_SETTINGS,
    seats: seats as View["seats"],
    seat,
    hand: [],
    legal: [],
    turn: 0,
    host: null,
    spectators: [],
    spectator_count: 0,
    tally: [],
    clock_ends: null,
    sheet: [],
    winner: null,
    chat: [],
    commitment: null,
    next_commitment: null,
    revealed: null,
    replay: null,
    night: null,
    night_games: [],
    table: null,
  };
}
