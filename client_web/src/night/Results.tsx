import { useLayoutEffect } from "preact/hooks";
import { personOf } from "../protocol/lineup.ts";
import { isHost } from "../protocol/membership.ts";
import { RoomPage } from "../screens/RoomPage.tsx";
import { openPanel } from "../state/panel.ts";
import { Button } from "../ui/Button.tsx";
import { Link } from "../ui/Link.tsx";
import { saveFile } from "../ui/save-file.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { champions } from "../words/night.ts";
import { standingsCsv } from "./csv.ts";
import { keepOutcome, keptOutcomes, type Outcome, outcomeOf } from "./outcome.ts";
import type { NightProps } from "./places.ts";
import { Podium } from "./Podium.tsx";
import { Standings } from "./Standings.tsx";
import { TableScore } from "./Tables.tsx";

export function Results(props: NightProps) {
  const { room, night } = props;
  const outcome = outcomeOf(props);
  useLayoutEffect(() => keepOutcome(outcome), [outcome.standings, outcome.games]);
  const ranked = night.standings.filter(({ rank }) => rank !== null);
  const rank = ranked.find(({ member }) => member === personOf(room))?.rank;
  return (
    <RoomPage
      room={room}
      title={champions(night)}
      banner={<Podium outcome={outcome} />}
      beside={
        <Sheet title="Every game">
          <Games games={outcome.games} />
        </Sheet>
      }
    >
      <Sheet title="Final standings">
        {rank && (
          <p class="caution">
            Your place: <strong>{rank}</strong> of {ranked.length}.
          </p>
        )}
        <Standings
          standings={night.standings}
          partners={night.plan.partners}
          member={personOf(room)}
          final
        />
        <Download outcome={outcome} />
      </Sheet>
      {isHost(room) && <Button onClick={() => openPanel("newNight")}>Plan another night</Button>}
    </RoomPage>
  );
}

/** The nights that this browser saw end in this room. */
export function EarlierResults({ code }: { code: string }) {
  return (
    <>
      {keptOutcomes(code).map((outcome) => (
        <section key={outcome.games[0]?.replay} class="fields">
          <h3>{champions(outcome)}</h3>
          <Standings standings={outcome.standings} partners={outcome.partners} final />
          <Download outcome={outcome} />
          <Games games={outcome.games} />
        </section>
      ))}
    </>
  );
}

function Download({ outcome: { standings } }: { outcome: Outcome }) {
  const save = () =>
    saveFile("euchre-night.csv", new Blob([standingsCsv(standings)], { type: "text/csv" }));
  return <Button icon="download" onClick={save}>Download as a spreadsheet (CSV)</Button>;
}

function Games({ games }: { games: Outcome["games"] }) {
  const rounds = [...new Set(games.map(({ round }) => round))];
  if (rounds.length === 0) return <p>No deal was finished.</p>;
  return (
    <div>
      {rounds.map((round) => (
        <details key={round} class="more">
          <summary>Round {round}</summary>
          <div class="night-tables">
            {games.filter((game) => game.round === round).map((
              { table, names, sides, score, replay },
            ) => (
              <TableScore
                key={table}
                title={`Table ${table + 1}`}
                pairs={sides ?? [0, 1].map((team) => names.filter((_, seat) => seat % 2 === team))}
                score={score}
              >
                <Link href={`/g/${replay}`} class="button plain">Replay</Link>
              </TableScore>
            ))}
          </div>
        </details>
      ))}
    </div>
  );
}
