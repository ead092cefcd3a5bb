import { decode } from "@msgpack/msgpack";
import { Inflate } from "fflate";
import type { Patch, ServerMessage } from "../../protocol/messages.gen.ts";

/** The schema defines it, under `Hello.edits`. */
interface Deflated {
  type: "deflated";
  patch: Uint8Array;
  own?: Patch["changes"];
}

/** Returns a function that reads one socket's frames, in order, and inflates a night's patches. */
export function frameReader(): (frame: ArrayBuffer) => ServerMessage {
  let inflated: Uint8Array;
  const stream = new Inflate((bytes) => inflated = bytes);
  return (frame) => {
    const message = decode(frame) as ServerMessage | Deflated;
    if (message.type !== "deflated") return message;
    stream.push(message.patch);
    const patch = decode(inflated) as Patch;
    return { ...patch, changes: { ...patch.changes, ...message.own } };
  };
}
