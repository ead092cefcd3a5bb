/** How a deal's contract stands. The server says what each side needs in all. */
import type { DealResult, View } from "./messages.gen.ts";
import { everySeat, everyTeam, type Seat, type Team, teamOf, tricksOf } from "./seats.ts";

export function isMaking(view: View, team: Team): boolean {
  return view.contract !== null && teamOf(view, view.contract.maker) === team;
}

export function hasFailed({ outcome }: DealResult): boolean {
  return outcome === "euchre" || outcome === "set";
}

/** The tricks that a team still needs. Allies count theirs together. */
export function stillNeeded(view: View, team: Team): number {
  const making = isMaking(view, team);
  const { makers_need, defenders_need } = view.contract!;
  const taken = everyTeam(view)
    .filter((each) => isMaking(view, each) === making)
    .reduce((sum, each) => sum + tricksOf(view, each), 0);
  return Math.max(0, (making ? makers_need : defenders_need) - taken);
}

/** Those who score apart but defend this deal together. Only a table of three has any. */
export function allies(view: View): Seat[] {
  if (!view.contract || everyTeam(view).length < 3) return [];
  return everySeat(view).filter((seat) => !isMaking(view, teamOf(view, seat)));
}
