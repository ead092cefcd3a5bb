import { become, enter } from "../state/devices.ts";
import type { Parcel } from "../state/parcel.ts";
import { Confirm } from "../ui/Confirm.tsx";
import { Message } from "./Message.tsx";

/** A link from another device was opened on one that already has games or seats of its own. */
export function SwitchPlayer({ code, parcel }: { code: string; parcel: Parcel }) {
  return (
    <Message title="Is this link from your own device?">
      <Confirm
        yes="Yes, switch"
        no="No, stay as I am"
        onYes={() => become(code, parcel)}
        onNo={() => enter(code)}
      >
        This device will become{" "}
        <bdi>{parcel.name || "the player who made it"}</bdi>. It keeps its recent games, and gives
        up any seats that it has now.
      </Confirm>
    </Message>
  );
}
