import { BLANK_VIEW, seatView } from "./blank-view.ts";
import type { View } from "./messages.gen.ts";

/** For tests: Ann's view of a solo game in which Hank has just dealt. */
export function exampleView(changes: Partial<View> = {}): View {
  return {
    ...BLANK_VIEW,
    status: "playing",
    host: 0,
    seats: [seatView("Ann", 0), seatView("Rose"), seatView("June"), seatView("Hank")],
    phase: "order",
    dealer: 3,
    to_act: 0,
    upcard: "9d",
    upcard_state: "up",
    hand_sizes: [5, 5, 5, 5],
    seat: 0,
    hand: ["Jh", "Ah", "9s", "Tc", "Qd"],
    legal: ["pass", "order", "order alone"],
    turn: 1,
    ...changes,
  };
}
