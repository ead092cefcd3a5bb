import {
  CHOICES,
  conflictIn,
  type Preset,
  PRESETS,
  type RuleName,
  sameRules,
} from "../protocol/catalogue.ts";
import type { Rules } from "../protocol/messages.gen.ts";
import { Segments, Select, Switch } from "../ui/fields.tsx";
import {
  applies,
  PRESET_WORDING,
  RULES_IN_ORDER,
  rulesSummary,
  wordingOf,
} from "../words/rules.ts";

const MOST_SEGMENTS = 7;

interface Props {
  rules: Rules;
  /** For a game night, whose plan sets the length of a game. */
  keepLength?: boolean;
  onChange: (rules: Rules) => void;
}

/** A few presets, with every single option under "More". */
export function RulesPicker({ rules, keepLength, onChange }: Props) {
  const length = keepLength && { deals: rules.deals, target: rules.target };
  const presets = (Object.keys(PRESET_WORDING) as Preset[]).filter((preset) =>
    !keepLength || preset !== "quick"
  );
  const rulesOf = (preset: Preset) => ({ ...PRESETS[preset], ...length });
  const names = RULES_IN_ORDER.filter((name) =>
    applies(rules, name) && !(keepLength && name === "deals")
  );
  return (
    <>
      <div class="presets" role="group" aria-label="Presets">
        {presets.map((preset) => (
          <button
            type="button"
            key={preset}
            aria-pressed={sameRules(rules, rulesOf(preset))}
            onClick={() => onChange(rulesOf(preset))}
          >
            <strong>{PRESET_WORDING[preset].label}</strong>
            <small>{PRESET_WORDING[preset].meaning}</small>
          </button>
        ))}
      </div>
      <p class="help">{rulesSummary(rules)}</p>
      <details class="more">
        <summary>More options</summary>
        <div class="fields">
          {names.map((name) => (
            <RuleField key={name} name={name} rules={rules} onChange={onChange} />
          ))}
        </div>
      </details>
    </>
  );
}

function RuleField({ name, rules, onChange }: Props & { name: RuleName }) {
  const { label, meaning, choice } = wordingOf(name);
  const value = rules[name];
  const changed = (to: Rules[RuleName]) => ({ ...rules, [name]: to });
  const field = {
    label,
    help: meaning(value),
    onChange: (to: Rules[RuleName]) => onChange(changed(to)),
  };
  if (!choice) return <Switch {...field} value={!!value} obstacle={conflictIn(changed(!value))} />;
  const options = CHOICES[name].map((option) => ({
    value: option,
    label: choice(option),
    obstacle: conflictIn(changed(option)),
  }));
  const Field = options.length > MOST_SEGMENTS ? Select : Segments;
  return <Field {...field} value={value} options={options} />;
}
