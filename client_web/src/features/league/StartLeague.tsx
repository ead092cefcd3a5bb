import { useId, useState } from "preact/hooks";
import { LEAGUE_LIMITS, MAX_NAME_LENGTH } from "../../protocol/catalogue.ts";
import { enter } from "../../session/identity/devices.ts";
import { playerName } from "../../session/kept/preferences.ts";
import { ask } from "../../session/questions.ts";
import { Button } from "../../ui/Button.tsx";
import { LimitedInput } from "../../ui/LimitedInput.tsx";
import { leaguePath, navigate } from "../../ui/navigation/route.ts";
import { Sheet } from "../../ui/Sheet.tsx";
import { say } from "../../words/say.ts";
import { report } from "./desk.ts";
import { Frame } from "./Frame.tsx";

export function StartLeague() {
  const [name, setName] = useState("");
  const [founder, setFounder] = useState(playerName.value);
  const [isBusy, setIsBusy] = useState(false);
  const id = useId();

  async function found(event: Event) {
    event.preventDefault();
    if (isBusy) return;
    setIsBusy(true);
    if (founder.trim() !== playerName.value) {
      playerName.value = founder.trim();
      enter(); // Outside a room, only a new socket's `hello` carries a name.
    }
    await ask({ type: "found_league", name }, "league")
      .then(({ code }) => navigate(leaguePath(code)), report);
    setIsBusy(false);
  }

  return (
    <Frame title={say("league-start-title")}>
      <Sheet title={say("league-start-heading")}>
        <p>
          {say("league-start-help")}
        </p>
        <form class="stacked-form" onSubmit={found}>
          <label for={id}>{say("league-start-name")}</label>
          <LimitedInput
            id={id}
            value={name}
            onText={setName}
            limit={LEAGUE_LIMITS.titleLength}
            placeholder={say("league-start-example")}
            dir="auto"
            required
          />
          <label for={`${id}-founder`}>{say("person-name")}</label>
          <LimitedInput
            id={`${id}-founder`}
            value={founder}
            onText={setFounder}
            limit={MAX_NAME_LENGTH}
            autocomplete="given-name"
            dir="auto"
            required
          />
          <Button look="primary" type="submit" aria-busy={isBusy}>{say("league-start")}</Button>
        </form>
      </Sheet>
    </Frame>
  );
}
