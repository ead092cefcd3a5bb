import type { Room } from "../net/session.ts";
import { Chat } from "../panels/Chat.tsx";
import { Invite } from "../panels/Invite.tsx";
import { NameForm } from "../panels/NameForm.tsx";
import { openPanel } from "../state/panel.ts";
import { TableRules } from "../panels/TableRules.tsx";
import { Seating } from "../panels/Seating.tsx";
import { Tally } from "../panels/Tally.tsx";
import { freeSeats, hostName, isHost } from "../protocol/membership.ts";
import { playerName } from "../state/preferences.ts";
import { command } from "../state/session.ts";
import { Button } from "../ui/Button.tsx";
import { counted } from "../words/grammar.ts";

export function Lobby({ room }: { room: Room }) {
  const hosting = isHost(room);
  const [freeSeat] = freeSeats(room.view);
  const standing = room.view.seat === null && !hosting && freeSeat !== undefined;
  const sit = () => freeSeat !== undefined && command({ type: "sit", seat: freeSeat });
  const bots = freeSeats(room.view).length;

  return (
    <main class="page lobby">
      <header class="page-header">
        <Button look="quiet" icon="menu" onClick={() => openPanel("menu")}>Menu</Button>
        <h1>
          {hosting ? "Your table" : (
            <>
              <bdi>{hostName(room.view)}</bdi>’s table
            </>
          )}
        </h1>
      </header>

      <div class="lobby-columns">
        <div>
          {!playerName.value && (
            <section class="paper sheet">
              <NameForm
                label="What should we call you?"
                submit={standing ? "Sit down" : "Save"}
                onNamed={() => standing && sit()}
              />
            </section>
          )}
          {hosting && <InviteSheet room={room} />}
          <section class="paper sheet">
            <h2>Seats</h2>
            <Seating room={room} />
            <Tally view={room.view} />
          </section>
        </div>
        <div>
          <section class="paper sheet">
            <h2>Rules</h2>
            <TableRules room={room} />
            <div class="button-row">
              <Button icon="settings" onClick={() => openPanel("settings")}>Settings</Button>
              <Button icon="book" onClick={() => openPanel("guide")}>How to play</Button>
            </div>
          </section>
          {!hosting && <InviteSheet room={room} />}
          <section class="paper sheet">
            <h2>Chat</h2>
            <Chat room={room} />
          </section>
        </div>
      </div>

      <footer class="start-bar">
        {hosting && (
          <>
            <p>{bots > 0 ? `${counted(bots, "bot")} will fill in.` : "Every seat is taken."}</p>
            <Button look="primary" onClick={() => command({ type: "start" })}>Start game</Button>
          </>
        )}
        {standing && (
          <>
            <p>You are watching.</p>
            <Button look="primary" onClick={sit}>Take a seat</Button>
          </>
        )}
        {!hosting && !standing && (
          <p>
            Waiting for <bdi>{hostName(room.view)}</bdi> to start the game.
          </p>
        )}
      </footer>
    </main>
  );
}

function InviteSheet({ room }: { room: Room }) {
  return (
    <section class="paper sheet">
      <h2>Invite friends</h2>
      <Invite code={room.code} />
    </section>
  );
}
