import { PRESETS } from "../../protocol/catalogue.ts";
import { RulesSchema } from "../../protocol/remembered.ts";
import { stored } from "../../session/kept/stored.ts";
import { Segments } from "../../ui/fields.tsx";
import { Page } from "../../ui/Page.tsx";
import { RulesPicker } from "../../ui/rules/RulesPicker.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { say } from "../../words/say.ts";
import { EntryForm } from "./EntryForm.tsx";

const LENGTHS = [2, 4, 8, 12, 16].map((value) => ({ value, label: `${value}` }));

const chosen = stored("challenge-rules", RulesSchema, { ...PRESETS.standard, deals: 8 });

export function NewChallenge() {
  const rules = chosen.value;
  return (
    <Page class="challenge" title={say("daily-new")}>
      <div class="columns">
        <div>
          <Sheet title={say("daily-new-title")}>
            <p>{say("daily-new-help")}</p>
            <Segments
              label={say("daily-deals")}
              value={rules.deals}
              options={LENGTHS}
              onChange={(deals) => chosen.value = { ...rules, deals }}
            />
            <EntryForm challenge="new" rules={rules} />
          </Sheet>
        </div>
        <div>
          <Sheet title={say("lobby-rules")}>
            <RulesPicker rules={rules} keepLength onChange={(rules) => chosen.value = rules} />
          </Sheet>
        </div>
      </div>
    </Page>
  );
}
