import { deepStrictEqual as equal } from "node:assert/strict";
import type { NightStanding } from "../protocol/messages.gen.ts";
import { podiumSteps } from "./podium-steps.ts";

const FIGURES = { per_round: 8, points: 16, conceded: 10, deals: 16, loners: 0, euchres: 0 };

function standings(...rows: Partial<NightStanding>[]): NightStanding[] {
  return rows.map((row, member) => ({ ...FIGURES, rank: 1, member, name: `P${member}`, ...row }));
}

Deno.test("fixed pairs stand on three steps, under the ranks that the server gave", () => {
  const rows = [1, 1, 3, 3, 5, 5, 7, 7].map((rank) => ({ rank, per_round: 10 - rank }));
  const steps = podiumSteps(standings(...rows), "fixed", 8);
  equal(steps.map(({ rank, height, names }) => [rank, height, names.join()]), [
    [1, 1, "P0,P1"],
    [3, 2, "P2,P3"],
    [5, 3, "P4,P5"],
  ]);
});

Deno.test("a step names the tie-break that put it ahead of the next rank", () => {
  const rows = standings(
    { rank: 1, conceded: 9 },
    { rank: 2, loners: 1 },
    { rank: 3, euchres: 2 },
    { rank: 4, euchres: 1 },
  );
  const tieBreaks = podiumSteps(rows, "rotate", 8).map(({ tieBreak }) => tieBreak);
  equal(tieBreaks, ["fewer points conceded", "more loners", "more euchres"]);
});

Deno.test("points conceded are compared for each round played", () => {
  const rows = standings({ rank: 1, conceded: 12, deals: 24 }, { rank: 2, conceded: 10 });
  equal(podiumSteps(rows, "rotate", 8)[0]?.tieBreak, "fewer points conceded");
});

Deno.test("a pair's loners count together", () => {
  const rows = standings({ rank: 1 }, { rank: 1, loners: 2 }, { rank: 3, loners: 1 }, { rank: 3 });
  equal(podiumSteps(rows, "fixed", 8)[0]?.tieBreak, "more loners");
});

Deno.test("scores that only look equal get another decimal, and no tie-break", () => {
  const rows = standings({ rank: 1, per_round: 8.33, loners: 1 }, { rank: 2, per_round: 8.29 });
  const shown = podiumSteps(rows, "rotate", 8).map((step) => [step.perRound, step.tieBreak]);
  equal(shown, [["8.33", undefined], ["8.29", undefined]]);
});
