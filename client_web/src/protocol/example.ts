import { DEFAULT_SETTINGS, PRESETS } from "./catalogue.ts";
import type { SeatView, View } from "./messages.gen.ts";

function seat(name: string, member: number | null = null): SeatView {
  return { name, member, away: false, covered: false, incoming: null };
}

/** For tests: Ann's view of a solo game in which Hank has just dealt. */
export function exampleView(changes: Partial<View> = {}): View {
  return {
    status: "playing",
    host: 0,
    seats: [seat("Ann", 0), seat("Rose"), seat("June"), seat("Hank")],
    spectators: [],
    spectator_count: 0,
    tally: [],
    rules: PRESETS.standard,
    settings: DEFAULT_SETTINGS,
    phase: "order",
    dealer: 3,
    to_act: 0,
    upcard: "9d",
    upcard_state: "up",
    bids: [],
    contract: null,
    trick: [],
    last_trick: null,
    tricks_won: [0, 0, 0, 0],
    hand_sizes: [5, 5, 5, 5],
    seat: 0,
    hand: ["Jh", "Ah", "9s", "Tc", "Qd"],
    legal: ["pass", "order", "order alone"],
    turn: 1,
    clock_ends: null,
    score: [0, 0],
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
    ...changes,
  };
}
