import { reviewLuck } from "../review/RoomReview.tsx";
import type { View } from "../protocol/messages.gen.ts";
import { session } from "../state/session.ts";
import { Button } from "../ui/Button.tsx";
import type { Finding } from "./check.ts";
import { findingFor } from "./watch.ts";

const WORDS: Record<Finding["status"], string> = {
  verified: "✓ Verified",
  unchecked: "Not checked",
  failed: "✗ Check failed",
};

/** What this browser found out about the shuffle behind one row of the score sheet. */
export function FairMark({ row }: { row: number }) {
  const room = session.room.value;
  const finding = room && findingFor(room, row);
  if (!finding) return null;
  const { status, reason } = finding;
  return <span class="fair-mark" data-finding={status} title={reason}>{WORDS[status]}</span>;
}

export function FairDeals({ view }: { view: View }) {
  const room = session.room.value;
  if (!room || view.sheet.length === 0) return null;
  const findings = view.sheet.map((_, row) => findingFor(room, row));
  const verified = findings.filter((finding) => finding?.status === "verified").length;
  return (
    <details class="more fair-deals">
      <summary>Is the deck fair? {verified} of {findings.length} verified</summary>
      <p>
        The server locks in its secret before your browser adds randomness of its own, so it cannot
        choose the cards. After each deal your browser repeats the shuffle, and compares it with
        what you were dealt. This does not show that nobody looked at your hand.
      </p>
      {findings.map((finding, row) =>
        finding && finding.status !== "verified" && (
          <p key={row}>Deal {row + 1}: {finding.reason}</p>
        )
      )}
      <Button onClick={reviewLuck}>Who had the luck?</Button>
    </details>
  );
}
