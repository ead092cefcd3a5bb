import { PRESETS } from "../protocol/catalogue.ts";
import type { Rules } from "../protocol/messages.gen.ts";
import { GameNight, HouseRules, Questions, Tips } from "./advice.tsx";
import { Bidding, GoingAlone, Idea, Ranks, Scoring, Tricks } from "./lessons.tsx";
import { RulesInForce } from "./RulesInForce.tsx";

/** How to play: by one table's rules if they are given, and otherwise the standard game. */
export function Guide({ table, night = !table }: { table?: Rules; night?: boolean }) {
  const rules = table ?? PRESETS.standard;
  return (
    <article class="guide">
      {table && (
        <section>
          <h2>At this table</h2>
          <RulesInForce rules={table} />
        </section>
      )}
      <Idea rules={rules} />
      <Ranks rules={rules} />
      <Bidding rules={rules} />
      <GoingAlone rules={rules} />
      <Tricks />
      <Scoring rules={rules} />
      <Tips />
      {!table && <HouseRules />}
      {night && <GameNight />}
      <Questions />
    </article>
  );
}
