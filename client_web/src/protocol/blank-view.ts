import { DEFAULT_SETTINGS, PRESETS } from "./catalogue.ts";
import type { SeatView, View } from "./messages.gen.ts";

export function seatView(name: string, member: number | null = null): SeatView {
  return { name, member, away: false, covered: false, incoming: null };
}

/** An empty room. Replays and tests build their views on it. */
export const BLANK_VIEW: View = {
  status: "lobby",
  outside: false,
  host: null,
  seats: [seatView(""), seatView(""), seatView(""), seatView("")],
  sides: [0, 1, 0, 1],
  can_rotate_out: false,
  spectators: [],
  spectator_count: 0,
  screens: [],
  tally: [],
  aliases: [],
  lineup: [],
  rules: PRESETS.standard,
  settings: DEFAULT_SETTINGS,
  phase: null,
  dealer: null,
  to_act: null,
  upcard: null,
  upcard_state: null,
  bids: [],
  contract: null,
  trick: [],
  last_trick: null,
  tricks_won: [0, 0, 0, 0],
  hand_sizes: [0, 0, 0, 0],
  seat: null,
  hand: [],
  legal: [],
  started: null,
  turn: 0,
  clock_ends: null,
  cover_at: [null, null, null, null],
  score: [0, 0],
  sheet: [],
  winner: null,
  chat: [],
  commitment: null,
  next_commitment: null,
  revealed: null,
  replay: null,
  challenge: null,
  night: null,
  night_games: [],
  table: null,
};
