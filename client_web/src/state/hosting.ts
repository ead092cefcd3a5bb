/** Opening a room, and changing its options. A host's choices carry over to their next room. */
import type { Create, Plan, Rules, Settings } from "../protocol/messages.gen.ts";
import { hostRules, hostSettings, nightRules, soloRules, soloSettings } from "./preferences.ts";
import { navigate, roomPath } from "./route.ts";
import { command, session } from "./session.ts";
import { toast } from "./toasts.ts";

export const FIRST_PLAN: Plan = {
  rounds: 7,
  partners: "rotate",
  spare: "bots",
  cards: "virtual",
  loners: false,
};

export async function playSolo() {
  if (!await createRoom({ rules: soloRules.value, settings: soloSettings.value })) return;
  await command({ type: "start" });
  showRoom();
}

export async function hostFriends() {
  // A new room is always open, even if the host closed their last one.
  const settings = { ...hostSettings.value, newcomers: true, spectators: true };
  if (await createRoom({ rules: hostRules.value, settings })) showRoom();
}

export async function hostNight() {
  if (await createRoom({ rules: nightRules.value, night: FIRST_PLAN })) showRoom();
}

export async function changeRules(rules: Rules): Promise<boolean> {
  const accepted = await command({ type: "configure", rules });
  if (accepted) (inNight() ? nightRules : hostRules).value = rules;
  return accepted;
}

export async function changeSettings(settings: Partial<Settings>) {
  if (await command({ type: "configure", settings }) && !inNight()) {
    const remembered = session.room.value?.view.challenge ? soloSettings : hostSettings;
    remembered.value = { ...remembered.value, ...settings };
  }
}

function inNight(): boolean {
  return Boolean(session.room.value?.view.night);
}

export async function createRoom(options: Omit<Create, "type" | "id">): Promise<boolean> {
  const answer = await session.create(options);
  if (answer.ok) return true;
  const refusal = answer.refusal ?? session.ended.value;
  if (refusal) toast(refusal.message);
  if (answer.refusal) session.close();
  return false;
}

export function showRoom() {
  if (session.room.value) navigate(roomPath(session.room.value.code));
}
