import type { Room } from "../net/session.ts";
import { NameForm } from "../panels/NameForm.tsx";
import { openPanel } from "../state/panel.ts";
import { freeSeats } from "../protocol/membership.ts";
import { playerName } from "../state/preferences.ts";
import { Button } from "../ui/Button.tsx";

/** What a spectator has where a hand would be: their name, and then the way to a seat. */
export function Watching({ room: { view, member } }: { room: Room }) {
  const coming = view.seats.find(({ incoming }) => incoming?.member === member);
  if (coming) {
    return (
      <div class="watching">
        <p>
          You take <bdi>{coming.name}</bdi>’s seat at the next deal.
        </p>
      </div>
    );
  }
  return (
    <div class="watching">
      {!playerName.value && <NameForm label="What should we call you?" submit="Save" />}
      <p>You are watching.</p>
      {freeSeats(view).length > 0 && (
        <Button look="primary" onClick={() => openPanel("people")}>Take a seat</Button>
      )}
    </div>
  );
}
