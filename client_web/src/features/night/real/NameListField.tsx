import { useId, useState } from "preact/hooks";
import { MAX_NAME_LENGTH, NIGHT_LIMITS } from "../../../protocol/catalogue.ts";
import { Switch } from "../../../ui/fields.tsx";
import { folded } from "../../../words/folded.ts";
import { type Choices, MAX_LIST_LENGTH, type Pair, readNames } from "../../../words/name-list.ts";
import { rich } from "../../../words/rich.ts";
import { say } from "../../../words/say.ts";

interface Checked {
  name: string;
  problem?: "names-taken" | "names-repeated" | "names-too-long" | "names-past-limit";
}

/** A box of names and what was read from it, beside the names that are `taken` already. */
export function useNameList(taken: string[], initial = "") {
  const [text, setText] = useState(initial);
  const [choices, setChoices] = useState<Choices>({});
  const isTooLong = text.length > MAX_LIST_LENGTH;
  const { names, ...read } = readNames(isTooLong ? "" : text, choices);
  const checked = check(names, taken);
  const usable = checked.filter(({ problem }) => !problem).map(({ name }) => name);
  const pairs = pairsAmong(checked, read.pairs);
  const choose = (more: Choices) => setChoices({ ...choices, ...more });
  return { ...read, text, setText, choose, isTooLong, checked, usable, pairs };
}

/** Returns the pairs of which both can be added. */
function pairsAmong(checked: Checked[], pairs: Pair[]): Pair[] {
  const free = new Set(checked.filter(({ problem }) => !problem).map(({ name }) => name));
  const usable = [...free];
  return pairs.filter(({ names: [one, other] }) =>
    free.has(one) && usable[usable.indexOf(one) + 1] === other && free.delete(one) &&
    free.delete(other)
  );
}

function check(names: string[], taken: string[]): Checked[] {
  const before = new Set(taken.map(folded));
  const seen = new Set<string>();
  return names.map((name): Checked => {
    if (before.has(folded(name))) return { name, problem: "names-taken" };
    if (seen.has(folded(name))) return { name, problem: "names-repeated" };
    if ([...name].length > MAX_NAME_LENGTH) return { name, problem: "names-too-long" };
    if (taken.length + seen.size >= NIGHT_LIMITS.players) {
      return { name, problem: "names-past-limit" };
    }
    seen.add(folded(name));
    return { name };
  });
}

interface Props {
  label: string;
  list: ReturnType<typeof useNameList>;
  /** For Enter, while the box holds a single line. */
  onEnter?: () => void;
}

export function NameListField({ label, list, onEnter }: Props) {
  const { text, checked, usable, skipped, onePerLine, isCouple } = list;
  const id = useId();

  function press(event: KeyboardEvent) {
    if (!onEnter || event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    if (text.includes("\n")) return;
    event.preventDefault();
    onEnter();
  }

  return (
    <div class="name-list">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        rows={text.includes("\n") ? 5 : 2}
        placeholder={say("names-placeholder")}
        autocapitalize="words"
        spellcheck={false}
        dir="auto"
        value={text}
        onInput={(event) => list.setText(event.currentTarget.value)}
        onKeyDown={press}
      />
      {onePerLine !== undefined && (
        <Switch
          label={say("names-one-per-line")}
          help={say("names-one-per-line-help")}
          value={onePerLine}
          onChange={(onePerLine) => list.choose({ onePerLine })}
        />
      )}
      {Object.entries(isCouple ?? {}).map(([text, value]) => (
        <Switch
          key={text}
          label={say("names-is-couple", { text })}
          value={value}
          onChange={(value) => list.choose({ isCouple: { ...isCouple, [text]: value } })}
        />
      ))}
      {(checked.length > 1 || usable.some((name) => name !== text.trim())) && (
        <ul aria-label={say("names-read")}>
          {usable.map((name) => <li key={name} dir="auto">{name}</li>)}
        </ul>
      )}
      <div role="status">
        {list.isTooLong && (
          <p class="caution">{say("names-too-many", { most: NIGHT_LIMITS.players })}</p>
        )}
        {[...new Set(checked.map(({ problem }) => problem))].map((problem) =>
          problem && (
            <p key={problem} class="caution">
              {rich(problem, {
                names: checked.filter((it) => it.problem === problem).map(({ name }) => name),
                length: MAX_NAME_LENGTH,
                players: NIGHT_LIMITS.players,
              })}
            </p>
          )
        )}
        {skipped.length > 0 && <p class="help">{say("names-skipped", { texts: skipped })}</p>}
      </div>
    </div>
  );
}
