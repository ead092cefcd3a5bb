import type { Room } from "../net/session.ts";
import { NamePrompt } from "../panels/NameForm.tsx";
import { Seating } from "../panels/Seating.tsx";
import { Tally } from "../panels/Tally.tsx";
import { companyOf, freeSeats, hostName, isHost } from "../protocol/membership.ts";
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
          <NamePrompt key={room.view.seat} submit={sit && "Sit down"} onNamed={sit} />
          {hosting && <InviteSheet room={room} />}
          <Sheet title="Seats">
            <Seating room={room} />
            <Tally room={room} />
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
              {readiness(room)}
            </p>
            <Button
              look={companyOf(room).length > 0 ? "primary" : "plain"}
              onClick={() => command({ type: "start" })}
            >
              Start game
            </Button>
          </>
        )}
        {sit && (
          <>
            <p>There is a seat for you.</p>
            <Button look="primary" onClick={sit}>Sit down</Button>
          </>
        )}
        {!hosting && !sit && <p>Waiting for {host} to start the game.</p>}
      </footer>
    </main>
  );
}

/** What the host should know before starting. */
function readiness({ view, member }: Room): string {
  const free = freeSeats(view).length;
  if (free === 0) return "Every seat is taken.";
  const bots = `${counted(free, "bot")} will fill in.`;
  const standing = view.spectators.filter((person) => person.member !== member).length;
  if (standing === 0) return bots;
  return `${standing === 1 ? "1 person has" : `${standing} people have`} not sat down. ${bots}`;
}
