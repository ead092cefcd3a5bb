import { RulesInForce } from "../guide/RulesInForce.tsx";
import type { Room } from "../net/session.ts";
import { isHost } from "../protocol/membership.ts";
import { changeRules } from "../state/hosting.ts";
import { intendedRules } from "../state/intended.ts";
import { RulesPicker } from "./RulesPicker.tsx";

/** The next game's rules: for the host to choose, and for everyone else to read. */
export function TableRules({ room }: { room: Room }) {
  const { rules, night } = room.view;
  if (!isHost(room)) return <RulesInForce rules={rules} />;
  return (
    <RulesPicker rules={intendedRules(rules)} keepLength={Boolean(night)} onChange={changeRules} />
  );
}
