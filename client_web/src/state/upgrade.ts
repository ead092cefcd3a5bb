/** A page from before an upgrade reloads. Its address and token bring it back to the same seat. */
import { effect, signal } from "@preact/signals";
import { route } from "./route.ts";

const RELOADED_AT = "euchre.reloaded";
const BETWEEN_RELOADS_MS = 30_000;

const ownBuild = document.querySelector<HTMLMetaElement>("meta[name=build]")!.content;
/** Set afresh at each welcome, so that each is a new occasion to reload. */
const server = signal({ build: ownBuild });

export function noteServersBuild(build: string) {
  server.value = { build };
}

// From the home page it waits for the room that is being opened, whose address is not yet known.
effect(() => {
  if (server.value.build !== ownBuild && route.value.page !== "home") reload();
});

/** Seldom, because while nodes are upgraded one by one the same old page may come back. */
export function reload() {
  try {
    if (Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < BETWEEN_RELOADS_MS) return;
    sessionStorage.setItem(RELOADED_AT, String(Date.now()));
    location.reload();
  } catch {
    // With storage blocked, the token would not outlive the page, and the seat would be lost.
  }
}
