import type { Room } from "../net/session.ts";
import { NamePrompt } from "../panels/NameForm.tsx";
import { Seating } from "../panels/Seating.tsx";
import { Tally } from "../panels/Tally.tsx";
import { freeSeats, hostName, isHost } from "../protocol/membership.ts";
import { command } from "../state/session.ts";
import { Button } from "../ui/Button.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { counted } from "../words/grammar.ts";
import { ChatSheet, InviteSheet, RoomHeader, RulesSheet } from "./lobby-parts.tsx";

export function Lobby({ room }: { room: Room }) {
  const hosting = isHost(room);
  const host = <bdi>{hostName(room.view)}</bdi>;
  const free = freeSeats(room.view);
  const seat = room.view.seat === null && !hosting ? free[0] : undefined;
  const sit = seat === undefined ? undefined : () => command({ type: "sit", seat });

  return (
    <main class="page lobby">
      <RoomHeader>{hosting ? "Your table" : <>{host}’s table</>}</RoomHeader>
      <div class="columns">
        <div>
          <NamePrompt submit={sit && "Sit down"} onNamed={sit} />
          {hosting && <InviteSheet room={room} />}
          <Sheet title="Seats">
            <Seating room={room} />
            <Tally view={room.view} />
          </Sheet>
        </div>
        <div>
          <RulesSheet room={room} />
          {!hosting && <InviteSheet room={room} />}
          <ChatSheet room={room} />
        </div>
      </div>
      <footer class="start-bar">
        {hosting && (
          <>
            <p>
              {free.length
                ? `${counted(free.length, "bot")} will fill in.`
                : "Every seat is taken."}
            </p>
            <Button look="primary" onClick={() => command({ type: "start" })}>Start game</Button>
          </>
        )}
        {sit && (
          <>
            <p>You are watching.</p>
            <Button look="primary" onClick={sit}>Take a seat</Button>
          </>
        )}
        {!hosting && !sit && <p>Waiting for {host} to start the game.</p>}
      </footer>
    </main>
  );
}
