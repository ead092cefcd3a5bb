/** Form controls that show only what their props say, so a refused change never sticks. */
import { useId } from "preact/hooks";

interface Field<Value> {
  label: string;
  help?: string;
  value: Value;
  onChange: (value: Value) => void;
}

export interface Option<Value> {
  value: Value;
  label: string;
  /** Why it cannot be chosen now. */
  obstacle?: string;
}

export function Switch(props: Field<boolean> & { obstacle?: string }) {
  const { label, help, value, obstacle, onChange } = props;
  const id = useId();
  return (
    <div class="field field-inline">
      <div>
        <label for={id}>{label}</label>
        <Help id={`${id}-help`} text={help} obstacles={[obstacle]} />
      </div>
      <button
        type="button"
        id={id}
        class="switch"
        role="switch"
        aria-checked={value}
        aria-describedby={`${id}-help`}
        disabled={obstacle !== undefined}
        onClick={() => onChange(!value)}
      />
    </div>
  );
}

/** A few options, side by side. */
export function Segments<Value>(props: Field<Value> & { options: Option<Value>[] }) {
  const { label, help, value, options, onChange } = props;
  const id = useId();
  return (
    <div class="field" role="group" aria-labelledby={id} aria-describedby={`${id}-help`}>
      <span id={id} class="field-label">{label}</span>
      <Help id={`${id}-help`} text={help} obstacles={options.map((option) => option.obstacle)} />
      <div class="segments">
        {options.map((option) => (
          <button
            type="button"
            key={option.label}
            aria-pressed={option.value === value}
            disabled={option.obstacle !== undefined}
            onClick={() => onChange(option.value)}
          >
            {option.label}
          </button>
        ))}
      </div>
    </div>
  );
}

/** Many options, in a drop-down list. */
export function Select<Value>(props: Field<Value> & { options: Option<Value>[] }) {
  const { label, help, value, options, onChange } = props;
  const id = useId();
  return (
    <div class="field field-inline">
      <div>
        <label for={id}>{label}</label>
        <Help id={`${id}-help`} text={help} obstacles={[]} />
      </div>
      <select
        id={id}
        aria-describedby={`${id}-help`}
        value={options.findIndex((option) => option.value === value)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex]!.value)}
      >
        {options.map(({ label }, index) => <option key={label} value={index}>{label}</option>)}
      </select>
    </div>
  );
}

function Help(props: { id: string; text?: string; obstacles: (string | undefined)[] }) {
  const obstacles = [...new Set(props.obstacles)].filter(Boolean).join(" ");
  return (
    <p id={props.id} class="help">
      {props.text}
      {obstacles && <em>{obstacles}</em>}
    </p>
  );
}
