/** One table in one round, whether that round is being played or is over. */
import type { EnterScore, NightView, Rules } from "../../../protocol/messages.gen.ts";
import { say } from "../../../words/say.ts";
import { nameAt, type NightProps } from "../places.ts";
import { playoffGames, roundName, sideName, withTeam } from "../teams.ts";

export type TableInRound = Pick<EnterScore, "round" | "table">;

export interface Score {
  /** By side. */
  points: number[];
  /** By seat. */
  loners: number[];
  /** There is no score, so the figures mean nothing. */
  blank?: boolean;
}

export interface Scorecard extends Score {
  /** By seat. */
  names: string[];
  /** By side, what to call it. */
  sides: string[];
  /** Grows whenever the score changes. */
  revision: number;
  by?: string;
}

const NO_LONERS = [0, 0, 0, 0];

export function isSameTable(one: TableInRound, other: TableInRound): boolean {
  return one.round === other.round && one.table === other.table;
}

export function scorecardAt({ room, night }: NightProps, at: TableInRound): Scorecard | undefined {
  const table = at.round === night.round ? night.tables[at.table] : undefined;
  if (table) {
    const { by, loners = NO_LONERS } = table.entries?.at(-1) ?? {};
    const names = table.places.map((place) => nameAt(night, place));
    const { score: points, revision = 0, done } = table;
    return { names, sides: sidesOf(night, names), points, loners, blank: !done, revision, by };
  }
  const game = room.view.night_games.find((game) => isSameTable(game, at));
  if (!game) return undefined;
  const { names, score, loners = NO_LONERS, revision = 0, unscored: blank } = game;
  return { names, sides: sidesOf(night, names), points: score, loners, blank, revision };
}

function sidesOf(night: NightView, names: string[]): string[] {
  return [0, 1].map((side) => sideName(withTeam(night, [names[side]!, names[side + 2]!])));
}

export function tableTitle(night: NightView, { round, table }: TableInRound): string {
  const name = roundName(round, playoffGames(night, round));
  return say("scorecard-title", { table: table + 1, round: name });
}

export function scoreInWords(
  { names, sides }: Scorecard,
  { points, loners, blank }: Score,
): string {
  if (blank) return say("scorecard-nothing");
  const tally = (name: string, count: number) => say("scorecard-tally", { name, count });
  const side = (side: number) => tally(sides[side]!, points[side]!);
  const alone = names.flatMap((name, seat) => loners[seat] ? [tally(name, loners[seat])] : []);
  const score = { first: side(0), second: side(1), loners: alone };
  return say(alone.length > 0 ? "scorecard-score-loners" : "scorecard-score", score);
}

/** Why a round is unlikely to have given this score. Nothing, if it may well have. */
export function doubtAbout({ points, loners }: Score, rules: Rules): string | undefined {
  const doubt = rules.deals === null
    ? doubtAboutTarget(points, rules)
    : doubtAboutTotal(points[0]! + points[1]!, rules.deals, rules);
  const isShort = points.some((scored, side) => 4 * (loners[side]! + loners[side + 2]!) > scored);
  return doubt ?? (isShort ? say("scorecard-many-loners") : undefined);
}

function doubtAboutTotal(points: number, deals: number, rules: Rules): string | undefined {
  // A deal gives 1, 2 or rarely 4. Unless the dealer is stuck, some give nothing.
  const least = rules.stick_the_dealer ? deals : Math.floor(deals / 2);
  if (points < least) return say("scorecard-few-points", { points, deals });
  if (points > 2.5 * deals + 3) return say("scorecard-many-points", { points, deals });
}

function doubtAboutTarget(points: number[], rules: Rules): string | undefined {
  const { target, win_by_two } = rules;
  const [most, least] = [Math.max(...points), Math.min(...points)];
  // The last deal gives at most 4, unless there is bidding.
  const isPast = !win_by_two && rules.game !== "bid" && (least >= target || most > target + 3);
  if (most < target || isPast) return say("scorecard-off-target", { target });
}
