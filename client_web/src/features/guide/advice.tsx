/** The parts of the guide that follow the rules of play. */
import { type RuleName, variantOf } from "../../protocol/catalogue.ts";
import type { Rules } from "../../protocol/messages.gen.ts";
import { applies, labelOf, meaningOf, RULES_IN_ORDER } from "../../words/rules.ts";
import { type PlainKey, say } from "../../words/say.ts";
import type { SectionProps } from "./parts.tsx";

const SOLO_TIPS: PlainKey[] = [
  "tip-no-partner",
  "tip-undealt",
  "tip-dealer",
  "tip-lead",
  "tip-discard",
];

const BID_TIPS: PlainKey[] = [
  "tip-count",
  "tip-run",
  "tip-low",
  "tip-bid-lead",
  "tip-defend",
];

const QUESTIONS: [question: PlainKey, answer: PlainKey][] = [
  ["question-peek", "question-peek-answer"],
  ["question-lock", "question-lock-answer"],
];

export function Tips({ rules: { game, players } }: SectionProps) {
  if (game === "euchre" && players >= 4) return null; // The lesson teaches these by doing.
  const tips = game === "bid" ? BID_TIPS : SOLO_TIPS;
  return (
    <section>
      <h2>{say("tip-title")}</h2>
      <ul>{tips.map((tip) => <li key={tip}>{say(tip)}</li>)}</ul>
    </section>
  );
}

/** Each way that an option can differ from the usual rules. Long lists give one example. */
function variations(name: RuleName, usual: Rules): string {
  const others = variantOf(usual).choices[name]!.filter((value) => value !== usual[name]);
  const meaning = (value: Rules[RuleName] | undefined) =>
    meaningOf(name, { ...usual, [name]: value });
  if (others.length > 2) return say("guide-example", { meaning: meaning(others[3] ?? others[0]) });
  return others.map(meaning).reduce((first, second) => say("guide-either", { first, second }));
}

export function HouseRules({ rules }: SectionProps) {
  return (
    <details class="more">
      <summary>{say("guide-house-title")}</summary>
      <section>
        <p>{say("guide-house")}</p>
        <dl class="definitions">
          {RULES_IN_ORDER.filter((name) => applies(rules, name)).map((name) => (
            <div key={name}>
              <dt>{labelOf(name, rules)}</dt>
              <dd>{variations(name, rules)}</dd>
            </div>
          ))}
        </dl>
      </section>
    </details>
  );
}

export function GameNight() {
  return (
    <details class="more">
      <summary>{say("night-title")}</summary>
      <section>
        <p>
          {say("guide-night")}
        </p>
        <p>{say("night-ranking", { feats: 2 })}</p>
        <p>{say("guide-night-late")}</p>
      </section>
    </details>
  );
}

export function Questions() {
  return (
    <section>
      <h2>{say("question-title")}</h2>
      {QUESTIONS.map(([question, answer]) => (
        <details key={question} class="more">
          <summary>{say(question)}</summary>
          <p>{say(answer)}</p>
        </details>
      ))}
    </section>
  );
}
