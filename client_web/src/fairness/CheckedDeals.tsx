import { Findings } from "./FairDeals.tsx";
import { findingOf } from "./watch.ts";

/** For a replay: what this browser found of each shuffle, if it was there when they were dealt. */
export function CheckedDeals({ commitments }: { commitments: (string | null)[] }) {
  const findings = commitments.map(findingOf);
  return findings.some(Boolean) ? <Findings findings={findings} /> : null;
}
