import { useState } from "preact/hooks";
import type { Room } from "../net/session.ts";
import { isHost } from "../protocol/membership.ts";
import type { Person } from "../protocol/messages.gen.ts";
import { isMuted, toggleMute } from "../state/muting.ts";
import { command } from "../state/session.ts";
import { Button } from "../ui/Button.tsx";
import { Confirm } from "../ui/Confirm.tsx";

interface Props {
  room: Room;
  person: Person;
  done: () => void;
}

/** Anyone may mute another person, and the host may remove them. */
export function Moderation({ room, person: { member, name }, done }: Props) {
  const [confirming, setConfirming] = useState(false);
  if (confirming) {
    const remove = () => command({ type: "remove", member }).then(done);
    return (
      <Confirm yes="Remove" no="Cancel" onYes={remove} onNo={() => setConfirming(false)}>
        Remove <bdi>{name}</bdi>? They will not be able to come back.
      </Confirm>
    );
  }
  return (
    <>
      <Button onClick={() => toggleMute(room, member)}>
        {isMuted(room, member) ? "Unmute" : "Mute"}
      </Button>
      {isHost(room) && <Button onClick={() => setConfirming(true)}>Remove…</Button>}
    </>
  );
}
