import { useState } from "preact/hooks";
import { RulesInForce } from "../guide/RulesInForce.tsx";
import type { Room } from "../net/session.ts";
import { isHost } from "../protocol/membership.ts";
import type { Rules } from "../protocol/messages.gen.ts";
import { changeRules } from "../state/hosting.ts";
import { RulesPicker } from "./RulesPicker.tsx";

/** The next game's rules: for the host to choose, and for everyone else to read. */
export function TableRules({ room }: { room: Room }) {
  // Rules are sent whole, so a second quick change must build on the first before it is answered.
  const [unanswered, setUnanswered] = useState<Rules>();

  async function change(rules: Rules) {
    setUnanswered(rules);
    await changeRules(rules);
    setUnanswered((latest) => latest === rules ? undefined : latest);
  }

  return isHost(room)
    ? (
      <RulesPicker
        rules={unanswered ?? room.view.rules}
        keepLength={Boolean(room.view.night)}
        onChange={change}
      />
    )
    : <RulesInForce rules={room.view.rules} />;
}
