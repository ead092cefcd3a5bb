import { useId, useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../protocol/catalogue.ts";
import { playerName } from "../state/preferences.ts";
import { rename } from "../state/session.ts";
import { Button } from "../ui/Button.tsx";

interface Props {
  label: string;
  submit: string;
  onNamed?: () => void;
}

export function NameForm({ label, submit, onNamed }: Props) {
  const [name, setName] = useState(playerName.value);
  const id = useId();

  async function save(event: Event) {
    event.preventDefault();
    if (name.trim() && await rename(name.trim())) onNamed?.();
  }

  return (
    <form class="line-form" onSubmit={save}>
      <label for={id}>{label}</label>
      <input
        id={id}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
        maxLength={MAX_NAME_LENGTH}
        placeholder="Your name"
        autocomplete="given-name"
        dir="auto"
        required
      />
      <Button type="submit">{submit}</Button>
    </form>
  );
}
