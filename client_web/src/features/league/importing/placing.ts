/** Places a sheet's nights among those that the league already has on the same dates. */
import type { LeagueNight } from "../../../protocol/messages.gen.ts";
import { isoDate } from "../words.ts";
import { grouped, type ImportedNight } from "./nights.ts";

export interface PlacedNight extends ImportedNight {
  effect: "adds" | "replaces" | "skipped";
}

/**
 * If they `areSame`, a day's first night on the sheet is the league's first that day, and so on.
 * The `ofDay` of the result counts only the day's imported nights, as `import_night` does.
 */
export function placed(
  nights: ImportedNight[],
  inLeague: Pick<LeagueNight, "at" | "source">[],
  areSame: boolean,
): PlacedNight[] {
  const byDate = grouped(inLeague, isoDate);
  return nights.map((night) => {
    const sources = byDate.get(night.date)?.map(({ source }) => source) ?? [];
    const position = night.ofDay + (areSame ? 0 : sources.length);
    const played = sources.slice(0, position).filter((source) => source !== "imported").length;
    const same = sources[position - 1];
    const effect = !same ? "adds" : same === "imported" ? "replaces" : "skipped";
    return { ...night, ofDay: position - played, effect };
  });
}
