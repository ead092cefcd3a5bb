import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Room } from "../net/session.ts";
import { Loading, reviewScreens } from "../review/chunk.tsx";
import { Button } from "../ui/Button.tsx";
import { findingFor } from "./watch.ts";
import type { Finding } from "./witness.ts";

export function FairDeals({ room }: { room: Room }) {
  const [luckShown, setLuckShown] = useState(false);
  const { sheet } = room.view;
  if (sheet.length === 0) return null;
  const screens = luckShown && reviewScreens();
  return (
    <Findings findings={sheet.map((_, row) => findingFor(room, row))}>
      {!luckShown && <Button onClick={() => setLuckShown(true)}>Who had the luck?</Button>}
      {luckShown && (screens ? <screens.RoomLuck deals={sheet.length} /> : <Loading />)}
    </Findings>
  );
}

interface Props {
  /** By deal. */
  findings: (Finding | undefined)[];
  children?: ComponentChildren;
}

export function Findings({ findings, children }: Props) {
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
      {children}
    </details>
  );
}
