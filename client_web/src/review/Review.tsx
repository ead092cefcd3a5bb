import { useEffect, useMemo, useState } from "preact/hooks";
import { LuckPanel } from "../fairness/LuckPanel.tsx";
import type { Outline } from "../protocol/messages.gen.ts";
import type { Seat } from "../protocol/seats.ts";
import { Stage } from "../table/stage.ts";
import { Table } from "../table/Table.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Commentary } from "./Commentary.tsx";
import { Controls } from "./Controls.tsx";
import { GameReport } from "./GameReport.tsx";
import type { Path, Study } from "./study.ts";
import { tableView } from "./table-view.ts";

interface Props {
  study: Study;
  outline: Outline;
  path: Path;
  /** The reader's own, if they played. It is drawn at the bottom. */
  seat: Seat | null;
  /** Whether the page's address leads back to this moment. */
  linked?: boolean;
  onLeave: () => void;
}

/** The real table with every card face up, and beside or below it the controls and the coach. */
export function Review({ study, outline, path, seat, linked, onLeave }: Props) {
  const [reporting, setReporting] = useState(false);
  const moment = path.line.moments[study.step.value]!;
  const view = tableView(outline, path.line, moment, seat);
  const stage = useMemo(() => new Stage(), []);
  useEffect(() => {
    const resting = moment.trick.length === 0 && moment.last_trick;
    stage.trick.value = resting ? { ...resting, sweeping: false } : undefined;
  }, [moment]);

  return (
    <div class="review">
      <div class="review-table">
        <Table view={view} stage={stage} hands={moment.hands} marked={moment.action ?? undefined}>
          <div class="review-leave">
            <Button look="quiet" icon="close" aria-label="Leave the review" onClick={onLeave} />
          </div>
          <div class="review-report">
            <Button
              look="quiet"
              icon="sheet"
              aria-label="Game summary"
              onClick={() => setReporting(true)}
            />
          </div>
        </Table>
      </div>
      <section class="review-panel paper" aria-label="Replay and coach">
        <Controls study={study} outline={outline} path={path} paused={reporting} />
        <Commentary {...{ study, path, moment, view }} onReport={() => setReporting(true)} />
      </section>
      {reporting && (
        <Dialog
          title={outline.title || "Game summary"}
          onClose={() => setReporting(false)}
        >
          <GameReport {...{ study, outline, seat, linked }} onJump={() => setReporting(false)}>
            <h3>Luck of the deal</h3>
            <LuckPanel luck={outline.luck} />
          </GameReport>
        </Dialog>
      )}
    </div>
  );
}
