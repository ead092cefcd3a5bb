/** Scores, of which a game may have three, and which Bid Euchre can take below zero. */

/** With a true minus sign, which a screen reader says aloud. */
export function figure(points: number): string {
  return String(points).replace("-", "−");
}

/** Such as "10–7". A dash beside a minus sign is hard to read, so then it is "32 to −5". */
export function scoreLine(score: number[]): string {
  return score.map(figure).join(score.some((points) => points < 0) ? " to " : "–");
}
