import { CHOICES, NIGHT_LIMITS, variantOf } from "../../protocol/catalogue.ts";
import { isHost } from "../../protocol/membership.ts";
import type { Plan as NightPlan, Rules } from "../../protocol/messages.gen.ts";
import { changeRules } from "../../room/hosting.ts";
import { intendedPlan, intendedRules } from "../../room/settings/intended.ts";
import { command } from "../../session/current.ts";
import { NIGHT_DEALS } from "../../session/kept/preferences.ts";
import { Segments, Select } from "../../ui/fields.tsx";
import { rich } from "../../words/rich.ts";
import { say } from "../../words/say.ts";
import type { PlanProps } from "./floor.ts";
import { floorOf } from "./floors.ts";
import { type NightProps } from "./places.ts";
import { TextForm } from "./TextForm.tsx";
import { dealsInAGame, duration } from "./words.ts";

const ROUNDS = Array.from({ length: NIGHT_LIMITS.rounds }, (_, index) => index + 1);
const DEALS = CHOICES.deals.filter((deals) => deals !== null);
const PLAYOFFS = [0, 2, 4, 8, 16] as const;
const WITHOUT_TEAMS = { rank_by: "points", playoff: 0 } as const;

const numbers = (values: number[]) => values.map((value) => ({ value, label: String(value) }));

/** The rounds, games and partners: for the host to choose, and for everyone else to read. */
export function Plan({ room, night }: NightProps) {
  const plan = intendedPlan(night.plan);
  const { PlanFields, summary } = floorOf(plan);
  const rules = intendedRules(room.view.rules);
  const replan = (changes: Partial<NightPlan>) =>
    command({ type: "replan", night: { ...intendedPlan(night.plan), ...changes } });
  const partnersHelp = say("night-partners-help", { partners: plan.partners });

  if (!isHost(room)) {
    return (
      <>
        <Length plan={plan} rules={rules} />
        <p>{partnersHelp} {summary(plan)}</p>
      </>
    );
  }
  return (
    <div class="fields">
      <Segments<NightPlan["cards"]>
        label={say("night-cards")}
        help={say("night-cards-help", { cards: plan.cards })}
        value={plan.cards}
        options={[
          { value: "virtual", label: say("night-cards-virtual") },
          { value: "real", label: say("night-cards-real") },
        ]}
        onChange={(cards) => replan({ cards })}
      />
      <Select
        label={say("party-rounds")}
        value={plan.rounds}
        options={numbers(ROUNDS)}
        onChange={(rounds) => replan({ rounds })}
      />
      <GameFields rules={rules} />
      <Length plan={plan} rules={rules} />
      <Segments<NightPlan["partners"]>
        label={say("party-partners")}
        help={partnersHelp}
        value={plan.partners}
        options={[
          { value: "rotate", label: say("party-rotate") },
          { value: "fixed", label: say("party-fixed") },
        ]}
        onChange={(partners) => replan({ partners, ...partners === "rotate" && WITHOUT_TEAMS })}
      />
      {plan.partners === "fixed" && <TeamFields plan={plan} replan={replan} />}
      <PlanFields plan={plan} replan={replan} />
      <TextForm
        label={say("night-event-title")}
        value={plan.title}
        limit={NIGHT_LIMITS.titleLength}
        save={(title) => replan({ title })}
      />
    </div>
  );
}

function Length({ plan: { rounds, playoff }, rules }: { plan: NightPlan; rules: Rules }) {
  const { deals, target } = rules;
  const time = duration((rounds + Math.log2(playoff || 1)) * dealsInAGame(rules));
  const length = deals
    ? say("night-rounds-of", { rounds, deals })
    : say("night-games-to", { rounds, target });
  return <p class="caution">{rich("night-length", { length, playoff, ...time })}</p>;
}

function GameFields({ rules }: { rules: Rules }) {
  return (
    <>
      <Segments
        label={say("night-game-ends")}
        value={rules.deals === null}
        options={[
          { value: false, label: say("night-ends-by-deals") },
          { value: true, label: say("night-ends-by-target") },
        ]}
        onChange={(byTarget) =>
          changeRules({ ...rules, deals: byTarget ? null : rules.deals ?? NIGHT_DEALS })}
      />
      {rules.deals === null
        ? (
          <Select
            label={say("night-target")}
            value={rules.target}
            options={numbers(variantOf(rules).choices.target!)}
            onChange={(target) => changeRules({ ...rules, target } as Rules)}
          />
        )
        : (
          <Select
            label={say("night-deals")}
            value={rules.deals}
            options={numbers(DEALS)}
            onChange={(deals) => changeRules({ ...rules, deals })}
          />
        )}
    </>
  );
}

function TeamFields({ plan, replan }: PlanProps) {
  return (
    <>
      <Segments<NightPlan["rank_by"]>
        label={say("night-rank-by")}
        help={say("night-team-ranking", { by: plan.rank_by })}
        value={plan.rank_by}
        options={[
          { value: "points", label: say("party-points") },
          { value: "wins", label: say("night-wins") },
        ]}
        onChange={(rank_by) => replan({ rank_by })}
      />
      <Select<NightPlan["playoff"]>
        label={say("playoff-title")}
        value={plan.playoff}
        options={PLAYOFFS.map((teams) => ({ value: teams, label: say("playoff-size", { teams }) }))}
        onChange={(playoff) => replan({ playoff })}
      />
    </>
  );
}
