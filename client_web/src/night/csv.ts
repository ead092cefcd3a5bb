import type { NightStanding } from "../protocol/messages.gen.ts";
import { capitalised } from "../words/grammar.ts";
import { reasonForRank } from "../words/night.ts";
import { withDistinctNames } from "./names.ts";
import type { Feat } from "./Standings.tsx";

const BYTE_ORDER_MARK = "\uFEFF"; // Without it, Excel misreads every name that is not ASCII.

type Columns = Record<string, (standing: NightStanding) => string | number>;

const FIGURES: Columns = {
  "Place": ({ rank }) => rank ?? "",
  "Name": ({ name }) => name,
  "Points per round": ({ per_round }) => Number(per_round.toFixed(2)),
  "Points": ({ points }) => points,
  "Conceded": ({ conceded }) => conceded,
  "Deals": ({ deals }) => deals,
};

export function standingsCsv(standings: NightStanding[], feats: Feat[]): string {
  const columns = { ...FIGURES };
  for (const feat of feats) columns[capitalised(feat)] = (standing) => standing[feat];
  columns["Note"] = reasonForRank;
  const rows = withDistinctNames(standings).map((standing) =>
    Object.values(columns).map((read) => read(standing))
  );
  const lines = [Object.keys(columns), ...rows].map((row) => row.map(cell).join(",") + "\r\n");
  return BYTE_ORDER_MARK + lines.join("");
}

/** A spreadsheet runs text that starts like a formula, quoted or not, unless ' comes first. */
function cell(value: string | number): string {
  if (typeof value === "number" || value === "") return String(value);
  const formula = /^[=+\-@\t\r]/.test(value.normalize("NFKC"));
  return `"${formula ? "'" : ""}${value.replaceAll('"', '""')}"`;
}
