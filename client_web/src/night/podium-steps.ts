import type { NightStanding, Plan } from "../protocol/messages.gen.ts";
import { withDistinctNames } from "./names.ts";

const STEPS = 3;

export interface Step {
  /** The server's, as in the standings and the CSV. */
  rank: number;
  /** 1 is the highest step. */
  height: number;
  names: string[];
  perRound: string;
  /** What put them ahead of the next rank, if that has the same points per round. */
  tieBreak?: string;
}

/** People who share a rank share a step. Three fixed pairs get a step, whatever their ranks. */
export function podiumSteps(
  standings: NightStanding[],
  partners: Plan["partners"],
  dealsPerRound: number,
): Step[] {
  const played = withDistinctNames(standings).filter(({ rank, deals }) => rank && deals > 0);
  const ranks = [...new Set(played.map(({ rank }) => rank!))];
  const groups = ranks.map((rank) => played.filter((standing) => standing.rank === rank));
  const scores = groups.map((group) => mean(group, ({ per_round }) => per_round));
  return groups.map((group, index) => {
    const [rank, score, next] = [ranks[index]!, scores[index]!, groups[index + 1]];
    const looksTied = scores.some((other) =>
      other !== score && other.toFixed(1) === score.toFixed(1)
    );
    const tied = next && scores[index + 1] === score;
    return {
      rank,
      height: partners === "fixed" ? index + 1 : rank,
      names: group.map(({ name }) => name),
      perRound: score.toFixed(looksTied ? 2 : 1),
      tieBreak: tied ? tieBreak(group, next, dealsPerRound) : undefined,
    };
  }).filter(({ height }) => height <= STEPS);
}

/** The first of the server's tie-breaks on which the two differ. It explains, and never ranks. */
function tieBreak(ahead: NightStanding[], behind: NightStanding[], dealsPerRound: number) {
  const measures: Record<string, (standing: NightStanding) => number> = {
    "fewer points conceded": ({ conceded, deals }) => -conceded / Math.max(deals, dealsPerRound),
    "more loners": ({ loners }) => loners,
    "more euchres": ({ euchres }) => euchres,
  };
  for (const [words, measure] of Object.entries(measures)) {
    const lead = mean(ahead, measure) - mean(behind, measure);
    if (lead !== 0) return lead > 0 ? words : undefined;
  }
}

/** Rounded, so that groups of different sizes with the same figures come out exactly equal. */
function mean(group: NightStanding[], measure: (standing: NightStanding) => number): number {
  const total = group.reduce((sum, standing) => sum + measure(standing), 0);
  return Number((total / group.length).toFixed(6));
}
