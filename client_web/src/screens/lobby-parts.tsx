/** What every kind of lobby has. */
import type { ComponentChildren } from "preact";
import type { Room } from "../net/session.ts";
import { Chat } from "../panels/Chat.tsx";
import { Invite } from "../panels/Invite.tsx";
import { TableRules } from "../panels/TableRules.tsx";
import { companyOf } from "../protocol/membership.ts";
import { openPanel } from "../state/panel.ts";
import { Button } from "../ui/Button.tsx";
import { Sheet } from "../ui/Sheet.tsx";

export function RoomHeader({ children }: { children: ComponentChildren }) {
  return (
    <header class="page-header">
      <Button look="quiet" icon="menu" onClick={() => openPanel("menu")}>Menu</Button>
      <h1>{children}</h1>
    </header>
  );
}

export function InviteSheet({ room }: { room: Room }) {
  return (
    <Sheet title="Invite friends">
      <Invite code={room.code} urgent={companyOf(room).length === 0} />
    </Sheet>
  );
}

export function ChatSheet({ room }: { room: Room }) {
  return (
    <Sheet title="Chat">
      <Chat room={room} />
    </Sheet>
  );
}

export function RulesSheet({ room }: { room: Room }) {
  return (
    <Sheet title="Rules">
      <TableRules room={room} />
      <div class="button-row">
        <Button icon="settings" onClick={() => openPanel("settings")}>Settings</Button>
        <Button icon="book" onClick={() => openPanel("guide")}>How to play</Button>
      </div>
    </Sheet>
  );
}
