import type { Room } from "../net/session.ts";
import { reviewLuck } from "../review/RoomReview.tsx";
import { Button } from "../ui/Button.tsx";
import { findingFor } from "./watch.ts";

export function FairDeals({ room }: { room: Room }) {
  const { view } = room;
  if (view.sheet.length === 0) return null;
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
