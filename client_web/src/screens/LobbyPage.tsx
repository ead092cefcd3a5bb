import type { ComponentChildren } from "preact";
import type { Room } from "../net/session.ts";
import { Invite } from "../panels/Invite.tsx";
import { TableRules } from "../panels/TableRules.tsx";
import { companyOf, hostName, isHost } from "../protocol/membership.ts";
import { openPanel } from "../state/panel.ts";
import { command } from "../state/session.ts";
import { Button } from "../ui/Button.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { RoomPage } from "./RoomPage.tsx";

interface Props {
  room: Room;
  /** What is about to begin, as in "Your table". */
  occasion: string;
  namePrompt: ComponentChildren;
  /** The sheet that matters most. */
  children: ComponentChildren;
  beside?: ComponentChildren;
  /** How things stand, and the button that moves them on. */
  bar: ComponentChildren;
}

/** The wait before a game or a game night. A host's first job is to invite, so that leads. */
export function LobbyPage({ room, occasion, namePrompt, children, beside, bar }: Props) {
  const hosting = isHost(room);
  const invite = (
    <Sheet title="Invite friends">
      <Invite code={room.code} urgent={companyOf(room).length === 0} />
    </Sheet>
  );
  const rules = (
    <Sheet title="Rules">
      <TableRules room={room} />
      <div class="button-row">
        <Button icon="settings" onClick={() => openPanel("settings")}>Settings</Button>
        <Button icon="book" onClick={() => openPanel("guide")}>How to play</Button>
      </div>
    </Sheet>
  );
  const host = <bdi>{hostName(room.view)}</bdi>;
  return (
    <RoomPage
      room={room}
      title={hosting ? `Your ${occasion}` : <>{host}’s {occasion}</>}
      beside={<>{beside}{rules}{!hosting && invite}</>}
      footer={<footer class="start-bar">{bar}</footer>}
    >
      {namePrompt}
      {hosting && invite}
      {children}
    </RoomPage>
  );
}

/** Until it is `urged`, inviting is the thing to do. */
export function StartButton({ label, urged }: { label: string; urged: boolean }) {
  return (
    <Button look={urged ? "primary" : "plain"} onClick={() => command({ type: "start" })}>
      {label}
    </Button>
  );
}
