import type { View } from "../protocol/messages.gen.ts";
import { teamOf } from "../protocol/seats.ts";
import { outcomeDetail, outcomeHeadline } from "../words/narration.ts";
import type { Stage } from "./stage.ts";

/** A banner for a loner or for the end of a deal. The narrator says the same aloud. */
export function Moment({ view, stage }: { view: View; stage: Stage }) {
  const loner = stage.loner.value;
  const result = stage.result.value;

  if (result && view.phase === "over" && view.status === "playing") {
    if (stage.trick.value?.sweeping === false) return null;
    const team = result.points.findIndex((points) => points > 0);
    return (
      <div key="result" class="moment" data-kind={result.outcome} data-team={team} aria-hidden>
        {team >= 0 && <span class="gain">+{result.points[team]}</span>}
        <strong>{outcomeHeadline(result)}</strong>
        <span>{outcomeDetail(view, result)}</span>
      </div>
    );
  }
  if (loner === undefined) return null;
  return (
    <div key="loner" class="moment" data-kind="loner" data-team={teamOf(loner)} aria-hidden>
      <strong>Alone!</strong>
      <span>
        {loner === view.seat ? "You play" : `${view.seats[loner].name} plays`} without a partner.
      </span>
    </div>
  );
}
