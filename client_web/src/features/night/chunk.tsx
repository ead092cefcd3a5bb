import type { Room } from "../../session/socket/session.ts";
import { chunk } from "../../ui/chunk.tsx";
import { say } from "../../words/say.ts";
import type { NightPanelName } from "./NightPanel.tsx";
import type { NightProps } from "./places.ts";

const { screens, Loading, LoadingPage } = chunk("night", () => import("./screens.ts"), [
  "night",
  "party",
  "ranking",
]);

export function Night(props: NightProps) {
  const night = screens();
  if (night) return <night.Night {...props} />;
  return <LoadingPage title={say("night-title")} />;
}

export function NightPanel(props: { room: Room; name: NightPanelName }) {
  const night = screens();
  return night ? <night.NightPanel {...props} /> : <Loading />;
}

/** The playoff, made small enough to fit its parent. */
export function Bracket({ night }: Pick<NightProps, "night">) {
  const loaded = screens();
  if (!loaded) return null;
  return (
    <loaded.Fitted>
      <loaded.Bracket night={night} />
    </loaded.Fitted>
  );
}
