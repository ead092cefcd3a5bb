/** How well the player chooses: what their choices give up, and the habit that costs the most. */
import type { CostliestHabit, Profile, Skill } from "../../protocol/messages.gen.ts";
import { Link } from "../../ui/navigation/Link.tsx";
import { hashOf } from "../../ui/navigation/review-place.ts";
import { Sheet } from "../../ui/Sheet.tsx";
import { shortDate } from "../../words/numbers.ts";
import { say } from "../../words/say.ts";
import { LossBars } from "./LossBars.tsx";
import { Weeks } from "./Weeks.tsx";
import { lossShown } from "./words.ts";

const ENOUGH_DEALS = 50; // About five games, which tell a casual player from a strong one.

export function SkillSheets({ profile: { skill, practice } }: { profile: Profile }) {
  return (
    <>
      <Sheet title={say("skill-title")}>
        {skill ? <Standing skill={skill} /> : <p>{say("skill-none")}</p>}
      </Sheet>
      {skill?.habit && <Habit habit={skill.habit} due={practice?.mistakes_due ?? 0} />}
    </>
  );
}

function Standing({ skill }: { skill: Skill }) {
  const row = (label: string, { loss, error }: Pick<Skill, "loss" | "error">) => ({
    label,
    loss,
    error,
  });
  const scale = [
    ...skill.levels.map((each) => row(say("setting-level", { level: each.level }), each)),
    { ...row(say("label-you"), skill), isOwn: true },
  ];
  const kinds = skill.kinds.map((each) => row(say("decision-kind", { kind: each.kind }), each));
  return (
    <>
      <p>{say("skill-loss", { loss: lossShown(skill.loss), count: skill.deals })}</p>
      {skill.deals < ENOUGH_DEALS && <p class="help">{say("skill-early")}</p>}
      <LossBars caption={say("skill-scale")} rows={scale.sort((a, b) => a.loss - b.loss)} />
      <LossBars caption={say("skill-kinds")} rows={kinds.sort((a, b) => b.loss - a.loss)} />
      {skill.weeks.length > 1 && <Weeks weeks={skill.weeks} />}
      <p class="help">{say("skill-method")}</p>
    </>
  );
}

function Habit({ habit: { habit, kind, loss, mistakes }, due }: {
  habit: CostliestHabit;
  due: number;
}) {
  return (
    <Sheet title={say("skill-habit-title")}>
      <p>
        <strong>{say("skill-habit", { habit })}</strong>{" "}
        {say("skill-habit-cost", { loss: lossShown(loss) })}
      </p>
      <ul class="costly-deals">
        {mistakes.map(({ replay, deal, step, ended, loss }) => (
          <li key={`${replay} ${deal} ${step}`}>
            <Link href={`/g/${replay}${hashOf({ deal, step, coach: true })}`}>
              <span>{say("skill-deal", { day: shortDate(ended), number: deal + 1 })}</span>
            </Link>
            <small>{say("skill-deal-cost", { loss: lossShown(loss) })}</small>
          </li>
        ))}
      </ul>
      <div class="button-row">
        <Link href={`/puzzles?theme=${kind}`} class="button primary">{say("skill-practise")}</Link>
        {due > 0 && (
          <Link href="/puzzles?mistakes" class="button plain">
            {say("skill-mistakes", { count: due })}
          </Link>
        )}
      </div>
    </Sheet>
  );
}
