/** Opening a room, and changing its options. A host's choices carry over to their next room. */
import type { Rules, Settings } from "../protocol/messages.gen.ts";
import { hostRules, hostSettings, soloRules, soloSettings } from "./preferences.ts";
import { navigate, roomPath } from "./route.ts";
import { command, session } from "./session.ts";
import { toast } from "./toasts.ts";

export async function playSolo() {
  if (!await createRoom(soloRules.value, soloSettings.value)) return;
  await command({ type: "start" });
  showRoom();
}

export async function hostFriends() {
  // A door that was closed last time would lock this evening's guests out.
  const settings = { ...hostSettings.value, newcomers: true, spectators: true };
  if (await createRoom(hostRules.value, settings)) showRoom();
}

export async function changeRules(rules: Rules): Promise<boolean> {
  const accepted = await command({ type: "configure", rules });
  if (accepted) hostRules.value = rules;
  return accepted;
}

export async function changeSettings(settings: Partial<Settings>) {
  if (await command({ type: "configure", settings })) {
    hostSettings.value = { ...hostSettings.value, ...settings };
  }
}

async function createRoom(rules: Rules, settings: Settings): Promise<boolean> {
  const answer = await session.create({ rules, settings });
  if (answer.ok) return true;
  const refusal = answer.refusal ?? session.ended.value;
  if (refusal) toast(refusal.message);
  if (answer.refusal) session.close();
  return false;
}

function showRoom() {
  if (session.room.value) navigate(roomPath(session.room.value.code));
}
