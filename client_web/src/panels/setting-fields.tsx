/** Settings that are offered in more than one place. */
import { BOT_LEVELS, SPEEDS } from "../protocol/catalogue.ts";
import type { Settings } from "../protocol/messages.gen.ts";
import type { Seat } from "../protocol/seats.ts";
import { fourColours, playOnlyCard, sound } from "../state/preferences.ts";
import { Segments, Switch } from "../ui/fields.tsx";
import { capitalised } from "../words/grammar.ts";

export interface SettingProps {
  settings: Settings;
  onChange: (changes: Partial<Settings>) => void;
}

function named<Value extends string>(values: Value[]) {
  return values.map((value) => ({ value, label: capitalised(value) }));
}

export function Speed({ settings, onChange }: SettingProps) {
  return (
    <Segments
      label="Speed"
      help="How long bots think, and how long a trick stays on the table."
      value={settings.speed}
      options={named(SPEEDS)}
      onChange={(speed) => onChange({ speed })}
    />
  );
}

export function BotLevel(props: SettingProps & { label: string; seat: Seat }) {
  const { label, seat, settings, onChange } = props;
  return (
    <Segments
      label={label}
      value={settings.bots[seat]}
      options={named(BOT_LEVELS)}
      onChange={(level) => {
        const bots: Settings["bots"] = [...settings.bots];
        bots[seat] = level;
        onChange({ bots });
      }}
    />
  );
}

export function PersonalSettings() {
  return (
    <>
      <Switch label="Sound" value={sound.value} onChange={(on) => sound.value = on} />
      <Switch
        label="Four-colour suits"
        help="Blue diamonds and green clubs."
        value={fourColours.value}
        onChange={(on) => fourColours.value = on}
      />
      <Switch
        label="Play my only card for me"
        help="When just one card can be played, it plays itself."
        value={playOnlyCard.value}
        onChange={(on) => playOnlyCard.value = on}
      />
    </>
  );
}
