import type { ComponentChildren } from "preact";
import type { Room } from "../net/session.ts";
import { Chat } from "../panels/Chat.tsx";
import { openPanel } from "../state/panel.ts";
import { Button } from "../ui/Button.tsx";
import { Sheet } from "../ui/Sheet.tsx";

interface Props {
  room: Room;
  title: ComponentChildren;
  /** Above both columns. */
  banner?: ComponentChildren;
  children: ComponentChildren;
  /** The second column, which on a phone follows the first. */
  beside: ComponentChildren;
  footer?: ComponentChildren;
}

/** A room while no table is in view: two columns of sheets, which end with the chat. */
export function RoomPage({ room, title, banner, children, beside, footer }: Props) {
  return (
    <main class="page lobby">
      <header class="page-header">
        <Button look="quiet" icon="menu" onClick={() => openPanel("menu")}>Menu</Button>
        <h1>{title}</h1>
      </header>
      {banner}
      <div class="columns">
        <div>{children}</div>
        <div>
          {beside}
          <Sheet title="Chat">
            <Chat room={room} />
          </Sheet>
        </div>
      </div>
      {footer}
    </main>
  );
}
