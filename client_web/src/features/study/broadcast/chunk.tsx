import { chunk } from "../../../ui/chunk.tsx";
import { say } from "../../../words/say.ts";
import type { BroadcastProps } from "./Broadcast.tsx";

const { screens, LoadingPage } = chunk("broadcast", () => import("./Broadcast.tsx"), [
  "broadcast",
  "party",
  "study",
]);

export function Broadcast(props: BroadcastProps) {
  const loaded = screens();
  if (loaded) return <loaded.Broadcast key={props.table} {...props} />;
  return <LoadingPage title={say("enter-finding")} />;
}
