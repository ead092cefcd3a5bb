import { NamePrompt } from "../panels/NameForm.tsx";
import { hostName, isHost } from "../protocol/membership.ts";
import { ChatSheet, InviteSheet, RoomHeader, RulesSheet } from "../screens/lobby-parts.tsx";
import { command } from "../state/session.ts";
import { Button } from "../ui/Button.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { counted } from "../words/grammar.ts";
import { type NightProps, placeOf } from "./places.ts";
import { Plan } from "./Plan.tsx";
import { Roster } from "./Roster.tsx";
import { BigScreenLink } from "./HostControls.tsx";

export function NightLobby(props: NightProps) {
  const { room, night } = props;
  const hosting = isHost(room);
  const enrolled = placeOf(night, room.member) !== undefined;
  const players = night.roster.filter(({ member }) => member !== null).length;
  const host = <bdi>{hostName(room.view)}</bdi>;
  return (
    <main class="page lobby">
      <RoomHeader>{hosting ? "Your" : <>{host}’s</>} game night</RoomHeader>
      <div class="columns">
        <div>
          <NamePrompt key={enrolled} submit={enrolled ? "Save" : "Count me in"} />
          {hosting && <InviteSheet room={room} />}
          <Sheet title="The evening">
            <Plan {...props} />
            <BigScreenLink code={room.code} />
          </Sheet>
        </div>
        <div>
          <Sheet title="Players">
            <Roster {...props} />
          </Sheet>
          <RulesSheet room={room} />
          {!hosting && <InviteSheet room={room} />}
          <ChatSheet room={room} />
        </div>
      </div>
      <footer class="start-bar">
        {hosting && (
          <>
            <p>{counted(players, "player")} so far.</p>
            <Button
              look={players > 1 ? "primary" : "plain"}
              onClick={() => command({ type: "start" })}
            >
              Start the night
            </Button>
          </>
        )}
        {!hosting && enrolled && <p>You’re in. Waiting for {host} to start.</p>}
        {!hosting && !enrolled && (
          <>
            <p>You are watching.</p>
            <Button look="primary" onClick={() => command({ type: "enrol" })}>Count me in</Button>
          </>
        )}
      </footer>
    </main>
  );
}
