/** The page's one session. It takes its token from storage, and reconnects when the page wakes. */
import { signal } from "@preact/signals";
import { isBigScreen, route } from "../ui/navigation/route.ts";
import { toast } from "../ui/toast.ts";
import { say } from "../words/say.ts";
import { noteSignedOut, playerToken } from "./identity/identity.ts";
import { askPassphrase, notePassphraseVerdict, passphrase } from "./identity/passphrase.ts";
import { playerName } from "./kept/preferences.ts";
import { Connection } from "./socket/connection.ts";
import type { Request } from "./socket/outbox.ts";
import { Session } from "./socket/session.ts";
import { noteServersBuild, reload, tab } from "./upgrade.ts";

/** Where links to a room should point. */
export const publicOrigin = signal(location.origin);

/** Whether the server is still compiling its bots, as it does once after an install. */
export const botsWarmingUp = signal(false);

/** Whether the server is so busy that weaker bots have lately moved in this room. */
export const botsHurried = signal(false);

export const SOCKET_URL = `${location.origin.replace(/^http/, "ws")}/ws`;

export const introduce = () => ({
  name: playerName.value || undefined,
  token: playerToken.value || undefined,
  screen: isBigScreen(),
  tab,
  passphrase: passphrase.value || undefined,
});

let tokenInHello = "";

export const session = new Session(
  (listener) => new Connection(SOCKET_URL, listener),
  {
    introduce() {
      tokenInHello = playerToken.peek();
      return introduce();
    },
    askPassphrase,
    welcomed(welcome) {
      if (![tokenInHello, ""].includes(playerToken.peek())) return followOtherTab();
      if (welcome.signed_out) {
        noteSignedOut();
        // Joining again would put a stranger in the room, whom nobody asked for.
        if (session.room.peek()) {
          session.close({ code: "signed_out", message: say("session-signed-out-of-room") });
        }
      }
      playerToken.value = welcome.token;
      publicOrigin.value = welcome.public_url?.replace(/\/+$/, "") ?? location.origin;
      botsWarmingUp.value = Boolean(welcome.bots_warming_up);
      notePassphraseVerdict(welcome);
      noteServersBuild(welcome.build);
    },
  },
);

session.ended.subscribe((why) => {
  if (why?.code === "unsupported_protocol") reload();
});

session.onReply((message) => {
  if (message.type === "error") toast(message.message);
  if (message.type !== "pong") return;
  botsWarmingUp.value = Boolean(message.bots_warming_up);
  botsHurried.value = Boolean(message.bots_hurried);
  if (message.public_url) publicOrigin.value = message.public_url;
});

addEventListener("storage", ({ key, oldValue }) => {
  if (key === "euchre.token" && oldValue) followOtherTab();
});
addEventListener("online", () => session.wake());
addEventListener("pageshow", (event) => event.persisted && session.wake());
document.addEventListener("visibilitychange", () => document.hidden || session.wake());

/** Another tab has made this browser another player, and what this one shows is not theirs. */
function followOtherTab() {
  if (route.peek().page !== "room" || isBigScreen()) location.reload();
  session.close({ code: "switched", message: say("session-switched") });
}

/** Sends a command and shows its refusal, if any. Resolves to whether it was accepted. */
export async function command(request: Request): Promise<boolean> {
  const answer = await session.send(request);
  if (!answer.ok && answer.refusal) toast(answer.refusal.message);
  return answer.ok;
}

export async function rename(name: string): Promise<boolean> {
  const accepted = await command({ type: "rename", name });
  if (accepted) playerName.value = name;
  return accepted;
}
