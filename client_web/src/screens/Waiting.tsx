import type { Room } from "../net/session.ts";
import { hasASay } from "../protocol/membership.ts";
import { useCountdown } from "../state/countdown.ts";
import { command } from "../state/session.ts";
import { Button } from "../ui/Button.tsx";

/** While the table waits: the turn clock, and the offer of a bot for someone who is away. */
export function Waiting({ room }: { room: Room }) {
  const { to_act: seat, seats, clock_ends: clockEnds } = room.view;
  const patience = room.view.settings.cover_after;
  if (seat === null) return null;

  return (
    <>
      {seats[seat].away && !seats[seat].covered && hasASay(room) && (
        <div class="cover-offer">
          <p>
            <bdi>{seats[seat].name}</bdi>{" "}
            is away.{patience !== null && <small>A bot covers after {patience} s.</small>}
          </p>
          <Button onClick={() => command({ type: "cover", seat })}>Let a bot cover</Button>
        </div>
      )}
      {clockEnds !== null && <TurnClock ends={clockEnds} />}
    </>
  );
}

function TurnClock({ ends }: { ends: number }) {
  const seconds = useCountdown(ends);
  return (
    <span class="turn-clock" role="timer" data-urgent={seconds <= 5 || undefined}>{seconds} s</span>
  );
}
