/**
 * Makes another device the same player. The link's secret is after its `#`, which a browser sends
 * to no server, and it is good for one use: the token itself is never in an address.
 */
import { signal } from "@preact/signals";
import { randomHex } from "../net/random.ts";
import { hasASay } from "../protocol/membership.ts";
import { addGames, recentGames } from "../review/recent.ts";
import { packed, type Parcel, unpacked } from "./parcel.ts";
import { playerName } from "./preferences.ts";
import { roomPath } from "./route.ts";
import { savedTables } from "./saved-tables.ts";
import { command, playerToken, publicOrigin, session } from "./session.ts";
import { toast } from "./toasts.ts";

const UNREADABLE = { code: "move_expired", message: "That link cannot be read. Make a new one." };

/** An identity that came by a link, and waits for this device's player to agree to it. */
export const offered = signal<{ code: string; parcel: Parcel } | undefined>(undefined);

/** A new link each time. Earlier ones go on working until they are used or expire. */
export async function makeDeviceLink(code: string): Promise<string | undefined> {
  const secret = randomHex();
  const own = { token: playerToken.peek(), name: playerName.peek(), games: recentGames.peek() };
  const accepted = await command({ type: "offer_identity", secret, parcel: packed(own) });
  return accepted ? `${publicOrigin.peek()}${roomPath(code)}#me=${secret}` : undefined;
}

export async function followDeviceLink(code: string, secret: string) {
  if (session.room.peek()?.code !== code) session.visit();
  let parcel: Parcel | undefined;
  const stop = session.onReply((reply) => {
    if (reply.type === "identity") parcel = unpacked(reply.parcel);
  });
  const answer = await session.send({ type: "claim_identity", secret });
  stop();
  if (parcel) {
    const replacesSomeone = parcel.token !== playerToken.peek() && hasAPast(code);
    if (replacesSomeone) offered.value = { code, parcel };
    else await become(code, parcel);
    return;
  }
  const refusal = answer.ok ? UNREADABLE : answer.refusal;
  if (!refusal) return; // The person has gone to another page.
  if (session.room.peek()) toast(refusal.message);
  else session.close(refusal);
}

export async function become(code: string, { token, name, games }: Parcel) {
  if (token !== playerToken.peek()) {
    // Whoever this device was until now could never come back, so they must not be waited for.
    if (session.room.peek()) await session.send({ type: "leave" });
    savedTables.value = [];
  }
  playerToken.value = token;
  playerName.value = name;
  addGames(games);
  enter(code);
}

export function enter(code: string) {
  offered.value = undefined;
  session.enter(code);
}

/** Whether this device has games or seats of its own. Only watching this table does not count. */
function hasAPast(code: string): boolean {
  const room = session.room.peek();
  const onlyWatching = room !== undefined && !hasASay(room) &&
    !room.view.night?.roster.some(({ member }) => member === room.member);
  return recentGames.peek().length > 0 ||
    savedTables.peek().some((table) => table.code !== code || !onlyWatching);
}
