/** What an import would store, and the button that stores it. */
import { useRef, useState } from "preact/hooks";
import { LEAGUE_LIMITS } from "../../../protocol/catalogue.ts";
import { Refused, tell } from "../../../session/questions.ts";
import { randomHex } from "../../../session/socket/random.ts";
import { Button } from "../../../ui/Button.tsx";
import { Segments } from "../../../ui/fields.tsx";
import { navigate } from "../../../ui/navigation/route.ts";
import { toast } from "../../../ui/toast.ts";
import { folded } from "../../../words/folded.ts";
import { rich } from "../../../words/rich.ts";
import { say } from "../../../words/say.ts";
import { pathTo } from "../address.ts";
import { type LeagueProps, noteChange, patiently } from "../desk.ts";
import { seasonOf, spelledDate } from "../words.ts";
import type { ImportedNight } from "./nights.ts";
import { placed, type PlacedNight } from "./placing.ts";
import { type Reading, totalsOf } from "./read-scores.ts";
import { Remarks } from "./Remarks.tsx";

const SCORES_IN_A_MESSAGE = 24; // With the longest names, as many as fit in its 4 KB.

export function Preview({ league, reading }: LeagueProps & { reading: Reading }) {
  const [stored, setStored] = useState<number>();
  // While it stores, the league's new nights are the sheet's own, and no clash.
  const inLeague = useRef(league.nights);
  if (stored === undefined) inLeague.current = league.nights;
  const [failure, setFailure] = useState<string>();
  const [answer, setAnswer] = useState<{ about: string; areSame: boolean }>();
  const clashing = placed(reading.nights, inLeague.current, true).filter((n) =>
    n.effect !== "adds"
  );
  const about = clashing.map(({ date }) => date).join();
  const areSame = answer?.about === about ? answer.areSame : undefined;
  const all = placed(reading.nights, inLeague.current, areSame ?? true);
  const nights = all.filter(({ effect }) => effect !== "skipped");
  const skipped = all.filter(({ effect }) => effect === "skipped");
  const totals = totalsOf(nights);
  const known = new Set(league.standings.map(({ name }) => folded(name)));
  const newcomers = new Set(totals.filter(({ name }) => !known.has(folded(name))));
  const added = nights.filter(({ effect }) => effect === "adds").length;
  const obstacle = tooMuch(inLeague.current.length + added, known.size + newcomers.size);
  const isReady = reading.open.length === 0 && (!about || areSame !== undefined);

  async function store() {
    setFailure(undefined);
    for (const [index, night] of nights.entries()) {
      setStored(index);
      try {
        await storeNight(league.code, night);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        setStored(undefined);
        setAnswer(undefined);
        return setFailure(
          `${say("import-stopped", { date: spelledDate(night.date) })} ${error.message}`,
        );
      }
    }
    noteChange();
    toast(say("import-done", { count: nights.length }));
    navigate(pathTo(league));
  }

  return (
    <>
      {about && (
        <Segments<boolean | undefined>
          label={say("import-known")}
          help={say("import-known-dates", {
            dates: [...new Set(clashing.map(({ date }) => spelledDate(date)))],
          })}
          value={areSame}
          options={[
            { value: true, label: say("import-known-same") },
            { value: false, label: say("import-repeats-nights") },
          ]}
          onChange={(chosen) => setAnswer({ about, areSame: chosen! })}
        />
      )}
      <p role="status">
        {rich("import-summary", {
          nights: nights.length,
          people: totals.length,
          season: seasonOf(league).name,
        })}
      </p>
      <Remarks {...reading} />
      {areSame && skipped.length > 0 && (
        <p class="caution">
          {say("import-skipped", { dates: skipped.map(({ date }) => spelledDate(date)) })}
        </p>
      )}
      {obstacle ? <p class="caution" role="alert">{obstacle}</p> : totals.length > 0 && (
        <>
          <table class="ledger import-totals">
            <thead>
              <tr>
                <th scope="col">{say("league-player")}</th>
                <th scope="col">{say("league-total")}</th>
                <th scope="col">{say("league-nights")}</th>
              </tr>
            </thead>
            <tbody>
              {totals.map((person) => (
                <tr key={person.name}>
                  <th scope="row">
                    <bdi>{person.name}</bdi>
                    {known.size > 0 && newcomers.has(person) && (
                      <small>{say("import-newcomer")}</small>
                    )}
                  </th>
                  <td>{person.points}</td>
                  <td>{person.nights}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <div>
            {isReady &&
              nights.map((night) => (
                <NightToCheck key={`${night.date} ${night.ofDay}`} night={night} />
              ))}
          </div>
          {failure && <p class="caution" role="alert">{failure}</p>}
          {!isReady && <p class="caution">{say("import-answer-first")}</p>}
          <Button look="primary" disabled={!isReady || stored !== undefined} onClick={store}>
            {stored === undefined
              ? say("import-confirm", { count: nights.length })
              : say("import-progress", { night: stored + 1, nights: nights.length })}
          </Button>
        </>
      )}
    </>
  );
}

function tooMuch(nights: number, people: number): string | undefined {
  if (nights > LEAGUE_LIMITS.nights) {
    return say("import-too-many-nights", { count: nights, most: LEAGUE_LIMITS.nights });
  }
  if (people > LEAGUE_LIMITS.people) {
    return say("import-too-many-people", { count: people, most: LEAGUE_LIMITS.people });
  }
}

async function storeNight(league: string, { date, ofDay, scores }: ImportedNight) {
  for (let start = 0; start < scores.length; start += SCORES_IN_A_MESSAGE) {
    const part = { scores: scores.slice(start, start + SCORES_IN_A_MESSAGE), continued: start > 0 };
    const id = randomHex();
    await patiently(() => tell({ type: "import_night", id, league, date, of_day: ofDay, ...part }));
  }
}

function NightToCheck({ night }: { night: PlacedNight }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details class="more" onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>
        {spelledDate(night.date)}{" "}
        <small>
          {say(night.effect === "replaces" ? "import-scores-replacing" : "import-scores", {
            count: night.scores.length,
          })}
        </small>
      </summary>
      {isOpen && (
        <table class="ledger">
          <tbody>
            {night.scores.map(({ name, points }) => (
              <tr key={name}>
                <th scope="row" dir="auto">{name}</th>
                <td>{points}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </details>
  );
}
