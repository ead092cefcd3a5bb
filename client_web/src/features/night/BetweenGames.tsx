import { NIGHT_LIMITS } from "../../protocol/catalogue.ts";
import { isHost } from "../../protocol/membership.ts";
import { openPanel } from "../../room/panel.ts";
import { NamePrompt } from "../../room/people/NameForm.tsx";
import { RoomPage } from "../../room/RoomPage.tsx";
import { command } from "../../session/current.ts";
import { playerName } from "../../session/kept/preferences.ts";
import { Button } from "../../ui/Button.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { rich } from "../../words/rich.ts";
import { say } from "../../words/say.ts";
import { BracketSheet } from "./Bracket.tsx";
import { EventTitle } from "./EventTitle.tsx";
import type { FloorProps } from "./floor.ts";
import { NoGame } from "./NoGame.tsx";
import {
  assignmentOf,
  hasBotsPlace,
  type NightProps,
  placeOf,
  players,
  substituteFor,
} from "./places.ts";
import { Pulse } from "./Pulse.tsx";
import { Resume } from "./Resume.tsx";
import { LiveStandings } from "./Standings.tsx";
import { Tables } from "./Tables.tsx";
import { isPlayoff, roundTitle } from "./teams.ts";

/** The pause before a round, and what is seen during one by anyone who is not at a table. */
export function BetweenGames(props: FloorProps) {
  const { room, night } = props;
  const watch = (table: number) =>
    !night.tables[table]!.done && (
      <Button
        aria-label={say("night-watch-table", { table: table + 1 })}
        onClick={() => command({ type: "watch", table })}
      >
        {say("night-watch")}
      </Button>
    );
  const standings = (
    <Sheet title={say("night-standings")}>
      <LiveStandings {...props} />
    </Sheet>
  );
  const seating = night.phase === "seating";
  return (
    <RoomPage
      room={room}
      title={roundTitle(night)}
      banner={<EventTitle night={night} />}
      beside={!seating && standings}
    >
      <NamePrompt />
      <section class="whats-next" aria-live="polite">
        <WhatsNext {...props} />
        <Pulse {...props} />
        {isHost(room) && night.paused && <Resume />}
        {isHost(room) && (
          <Button onClick={() => openPanel("hostControls")}>{say("menu-host")}</Button>
        )}
      </section>
      <BracketSheet {...props} />
      {seating && standings}
      <Sheet title={say("night-tables")}>
        <Tables {...props} action={seating ? undefined : watch} />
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
          {rich("night-table-with", { table: game.table + 1, partner: game.partner })}
        </h2>
        <p>{say("night-against", { names: game.opponents })}</p>
      </>
    );
  }
  if (game) return <h2>{say("night-your-table-done")}</h2>;
  if (placeOf(night, room.member) === undefined) return <WithoutAPlace room={room} night={night} />;
  return (
    <>
      <NoGame room={room} night={night} />
      {!isPlayoff(night) && (
        <p>
          {say(night.round < night.plan.rounds ? "night-bye-help" : "night-last-bye-help")}
        </p>
      )}
    </>
  );
}

function WithoutAPlace(props: NightProps) {
  const { night } = props;
  const substitute = substituteFor(props);
  const free = hasBotsPlace(night);
  const full = players(night).length === NIGHT_LIMITS.players;
  return (
    <>
      <h2>{say("night-watching")}</h2>
      {substitute && <p>{rich("night-substituted", { name: substitute })}</p>}
      {!full && !isPlayoff(night) && (playerName.value
        ? (
          <Button look="primary" onClick={() => command({ type: "enrol" })}>
            {say(free ? "night-replace-bot" : "night-enrol")}
          </Button>
        )
        : <p>{say(free ? "night-name-to-replace-bot" : "night-name-to-join")}</p>)}
    </>
  );
}
