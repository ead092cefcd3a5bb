import { NamePrompt } from "../panels/NameForm.tsx";
import { isHost } from "../protocol/membership.ts";
import { RoomPage } from "../screens/RoomPage.tsx";
import { openPanel } from "../state/panel.ts";
import { playerName } from "../state/preferences.ts";
import { command } from "../state/session.ts";
import { Button } from "../ui/Button.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { listed } from "../words/grammar.ts";
import { Resume } from "./HostControls.tsx";
import { lostPlace } from "./lost-place.ts";
import { assignmentOf, nameAt, type NightProps, placeOf } from "./places.ts";
import { Pulse } from "./Pulse.tsx";
import { Standings } from "./Standings.tsx";
import { Tables } from "./Tables.tsx";

/** The pause before a round, and what is seen during one by anyone who is not at a table. */
export function BetweenGames(props: NightProps) {
  const { room, night } = props;
  const watch = (table: number) => command({ type: "watch", table });
  const standings = (
    <Sheet title="Standings">
      <Standings standings={night.standings} member={room.member} />
    </Sheet>
  );
  const seating = night.phase === "seating";
  return (
    <RoomPage
      room={room}
      title={`Round ${night.round} of ${night.plan.rounds}`}
      beside={!seating && standings}
    >
      <NamePrompt />
      <section class="whats-next" aria-live="polite">
        <WhatsNext {...props} />
        <Pulse night={night} />
        {isHost(room) && night.paused && <Resume />}
        {isHost(room) && <Button onClick={() => openPanel("hostControls")}>Host controls</Button>}
      </section>
      {seating && standings}
      <Sheet title="Tables">
        <Tables night={night} deals={room.view.rules.deals} onWatch={seating ? undefined : watch} />
      </Sheet>
    </RoomPage>
  );
}

function WhatsNext({ room, night }: NightProps) {
  const game = assignmentOf(night, room.member);
  if (game && night.phase === "seating") {
    return (
      <>
        <h2>
          Table {game.table + 1}, with <bdi>{game.partner}</bdi>
        </h2>
        <p>against {listed(game.opponents)}</p>
      </>
    );
  }
  if (game) return <h2>Your table has finished</h2>;
  if (placeOf(night, room.member) !== undefined) return <h2>You sit this round out</h2>;
  return <WithoutAPlace room={room} night={night} />;
}

function WithoutAPlace(props: NightProps) {
  const { night } = props;
  const lost = lostPlace(props);
  const free = night.roster.some(({ member }) => member === null);
  return (
    <>
      <h2>You are watching</h2>
      {lost !== undefined && (
        <p>
          <bdi>{nameAt(night, lost)}</bdi>{" "}
          now plays in your place. Your results stay in the standings.
        </p>
      )}
      {free && (playerName.value
        ? (
          <Button look="primary" onClick={() => command({ type: "enrol" })}>
            Take a bot’s place
          </Button>
        )
        : <p>Give your name to take a bot’s place.</p>)}
    </>
  );
}
