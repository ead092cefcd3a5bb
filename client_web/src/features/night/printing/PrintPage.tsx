/** The entry point of the printing chunk. Import it only through `chunk.tsx`. */
import { useState } from "preact/hooks";
import { NIGHT_LIMITS } from "../../../protocol/catalogue.ts";
import { Refusal } from "../../../session/answer.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Segments, Select } from "../../../ui/fields.tsx";
import { useAddress } from "../../../ui/navigation/address.ts";
import { Page } from "../../../ui/Page.tsx";
import { say } from "../../../words/say.ts";
import { NameListField, useNameList } from "../real/NameListField.tsx";
import { type Choices, choicesInAddress, printPath } from "./choices.ts";
import { Preview } from "./Preview.tsx";
import { useSchedule } from "./schedule.ts";
import { TallyCards } from "./TallyCards.tsx";
import { WallChart } from "./WallChart.tsx";

const TYPING_MS = 300;

const numbers = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index)
    .map((value) => ({ value, label: String(value) }));

export function PrintPage() {
  const [choices, setChoices] = useState(choicesInAddress);
  const choose = (changes: Partial<Choices>) => setChoices({ ...choices, ...changes });
  const { rounds, partners, papers, title } = choices;
  const list = useNameList([], choices.names);
  const names = list.usable;
  const players = names.length >= 4 ? names.length : choices.players;
  const { schedule, refusal } = useSchedule({ players, rounds, partners });
  const party = schedule && { schedule, players, names, title };
  useAddress(printPath({ ...choices, names: list.text }), TYPING_MS);

  return (
    <Page class="printing" title={say("print-title")}>
      <section class="paper sheet" aria-label={say("print-choices")}>
        <p>{say("print-introduction")}</p>
        <fieldset class="fields" disabled={names.length >= 4}>
          <Select
            label={say("party-players")}
            help={names.length >= 4 ? say("print-players-help") : undefined}
            value={players}
            options={numbers(4, NIGHT_LIMITS.players)}
            onChange={(players) => choose({ players })}
          />
        </fieldset>
        <Select<number | null>
          label={say("party-rounds")}
          help={rounds === null ? say("print-all-rounds-help") : undefined}
          value={rounds}
          options={[
            { value: null, label: say("print-all-rounds") },
            ...numbers(1, NIGHT_LIMITS.rounds),
          ]}
          onChange={(rounds) => choose({ rounds })}
        />
        <Segments<Choices["partners"]>
          label={say("party-partners")}
          value={partners}
          options={[
            { value: "rotate", label: say("party-rotate") },
            { value: "fixed", label: say("party-fixed") },
          ]}
          onChange={(partners) => choose({ partners })}
        />
        <NameListField label={say("print-names")} list={list} />
        <Segments<Choices["papers"]>
          label={say("print-papers")}
          value={papers}
          options={[
            { value: "both", label: say("print-both") },
            { value: "chart", label: say("print-chart") },
            { value: "cards", label: say("print-cards") },
          ]}
          onChange={(papers) => choose({ papers })}
        />
        {refusal ? <Refusal {...refusal} /> : (
          <p class="caution" role="status">
            {schedule
              ? say("print-size", { rounds: schedule.length, tables: players >> 2 })
              : say("print-working")}
          </p>
        )}
        <Button look="primary" disabled={!party} onClick={() => print()}>
          {say("print-button")}
        </Button>
      </section>
      {party && (
        <Preview>
          {papers !== "cards" && <WallChart {...party} />}
          {papers !== "chart" && <TallyCards {...party} />}
        </Preview>
      )}
    </Page>
  );
}
