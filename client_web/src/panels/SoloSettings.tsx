import type { Settings } from "../protocol/messages.gen.ts";
import { soloRules, soloSettings } from "../state/preferences.ts";
import { RulesPicker } from "./RulesPicker.tsx";
import { BotLevel, PersonalSettings, Speed } from "./setting-fields.tsx";

/** What "Play now" deals. Every change is remembered as it is made. */
export function SoloSettings() {
  const settings = soloSettings.value;
  const onChange = (changes: Partial<Settings>) => soloSettings.value = { ...settings, ...changes };
  const shared = { settings, onChange };
  return (
    <>
      <section class="fields">
        <h3>Rules</h3>
        <RulesPicker rules={soloRules.value} onChange={(rules) => soloRules.value = rules} />
      </section>
      <section class="fields">
        <h3>The bots</h3>
        <Speed {...shared} />
        <BotLevel label="June, your partner" seat={2} {...shared} />
        <BotLevel label="Rose, on your left" seat={1} {...shared} />
        <BotLevel label="Hank, on your right" seat={3} {...shared} />
      </section>
      <section class="fields">
        <h3>Just for you</h3>
        <PersonalSettings />
      </section>
    </>
  );
}
