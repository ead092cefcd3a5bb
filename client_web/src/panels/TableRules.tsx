import { RulesInForce } from "../guide/RulesInForce.tsx";
import type { Room } from "../net/session.ts";
import { VARIANTS } from "../protocol/catalogue.ts";
import { isHost } from "../protocol/membership.ts";
import { changeRules } from "../state/hosting.ts";
import { intendedRules } from "../state/intended.ts";
import { RulesPicker } from "./RulesPicker.tsx";

const GAMES_FOR_FOUR = VARIANTS.filter(({ players }) => players === 4);

/** The next game's rules: for the host to choose, and for everyone else to read. */
export function TableRules({ room }: { room: Room }) {
  const { rules, night, status } = room.view;
  if (!isHost(room)) return <RulesInForce rules={rules} />;
  // An ordinary lobby asks for the game earlier, above the seats.
  const games = night ? GAMES_FOR_FOUR : status === "lobby" ? [] : VARIANTS;
  return (
    <RulesPicker
      rules={intendedRules(rules)}
      games={games}
      keepLength={Boolean(night)}
      onChange={changeRules}
    />
  );
}
