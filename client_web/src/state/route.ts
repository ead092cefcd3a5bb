import { signal } from "@preact/signals";
import { readCode } from "../protocol/codes.ts";

type Route =
  | { page: "home" | "guide" | "review" | "unknown" }
  | { page: "replay"; id: string }
  | { page: "room"; code: string; move?: string; bigScreen: boolean };

function currentRoute(): Route {
  const path = location.pathname.replace(/\/+$/, "");
  if (path === "") return { page: "home" };
  if (path === "/how-to-play") return { page: "guide" };
  if (path === "/review") return { page: "review" };
  const id = path.match(/^\/g\/([\w-]+)$/)?.[1];
  if (id) return { page: "replay", id };
  const code = /^\/r\//i.test(path) && readCode(path.replaceAll("%20", ""));
  if (!code) return { page: "unknown" };
  const move = new URLSearchParams(location.hash.slice(1)).get("move") ?? undefined;
  const bigScreen = new URLSearchParams(location.search).has("screen");
  // A one-time secret should not stay in the address bar, to be reloaded or shared.
  history.replaceState(null, "", roomPath(code) + (bigScreen ? "?screen" : ""));
  return { page: "room", code, move, bigScreen };
}

export const route = signal(currentRoute());

addEventListener("popstate", () => route.value = currentRoute());

export function navigate(path: string) {
  history.pushState(null, "", path);
  route.value = currentRoute();
  scrollTo(0, 0);
}

export function roomPath(code: string): string {
  return `/r/${code}`;
}

/** Whether this page is a television for the room, and so nobody's place in it. */
export function isBigScreen(): boolean {
  return route.value.page === "room" && route.value.bigScreen;
}
