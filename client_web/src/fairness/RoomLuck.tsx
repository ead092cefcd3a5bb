import { useEffect, useState } from "preact/hooks";
import type { Luck } from "../protocol/messages.gen.ts";
import { ask, untilAnswered } from "../review/desk.ts";
import { LuckPanel } from "./LuckPanel.tsx";

/** Over the finished deals of the game in view. */
export function RoomLuck({ deals }: { deals: number }) {
  const [luck, setLuck] = useState<Luck[] | string>("Counting…");
  useEffect(() => {
    untilAnswered(() => ask({ type: "open_replay" }, "outline"))
      .then((outline) => setLuck(outline.luck), (error) => setLuck(error.message));
  }, [deals]);
  return typeof luck === "string" ? <p role="status">{luck}</p> : <LuckPanel luck={luck} />;
}
