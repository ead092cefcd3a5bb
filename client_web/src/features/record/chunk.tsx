import type { Arrival } from "../../session/identity/devices.ts";
import { chunk } from "../../ui/chunk.tsx";
import { say } from "../../words/say.ts";

const { screens, Loading, LoadingPage } = chunk("record", () => import("./screens.ts"));

export function RecordPage({ page }: { page: "record" | "devices" }) {
  const loaded = screens();
  if (loaded) return page === "record" ? <loaded.RecordPage /> : <loaded.DevicesPage />;
  return <LoadingPage title={say(page === "record" ? "home-record" : "home-devices")} />;
}

/** The same page over a room, so that the player stays at the table. */
export function Devices({ code }: { code: string }) {
  const loaded = screens();
  return loaded ? <loaded.Devices code={code} /> : <Loading />;
}

export function SwitchPlayer(arrival: Arrival) {
  const loaded = screens();
  if (loaded) return <loaded.SwitchPlayer {...arrival} />;
  return <LoadingPage title={say("home-devices")} />;
}
