import type { View } from "../../protocol/messages.gen.ts";
import { botsHurried, botsWarmingUp } from "../../session/current.ts";
import { say } from "../../words/say.ts";

/** Says so while a stronger bot at this table cannot play at its level. */
export function WarmingUp({ view: { seats, settings } }: { view: View }) {
  const isAffected = seats.some(({ member, covered }, seat) =>
    (member === null || covered) && settings.bots[seat] !== "casual"
  );
  if (!isAffected || !(botsWarmingUp.value || botsHurried.value)) return null;
  const why = botsWarmingUp.value ? say("tool-warming-up") : say("tool-bots-hurried");
  return <p class="warming-up" role="status">{why}</p>;
}
