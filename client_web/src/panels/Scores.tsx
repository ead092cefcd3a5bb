import { FairDeals, FairMark } from "../fairness/FairMark.tsx";
import type { View } from "../protocol/messages.gen.ts";
import { reviewDeal } from "../review/RoomReview.tsx";
import { closePanel } from "../state/panel.ts";
import { ScoreSheet } from "../table/ScoreSheet.tsx";
import { Button } from "../ui/Button.tsx";

/** The score sheet of a live room, from which any finished deal can be replayed. */
export function Scores({ view }: { view: View }) {
  function replay(row: number) {
    closePanel();
    reviewDeal(row);
  }
  const aside = (row: number) => (
    <span class="deal-aside">
      <Button look="quiet" aria-label={`Replay deal ${row + 1}`} onClick={() => replay(row)}>
        Replay
      </Button>
      <FairMark row={row} />
    </span>
  );
  return (
    <>
      <ScoreSheet view={view} aside={aside} />
      <FairDeals view={view} />
    </>
  );
}
