import { isHost } from "../protocol/membership.ts";
import type { NightGame } from "../protocol/messages.gen.ts";
import { RoomPage } from "../screens/RoomPage.tsx";
import { openPanel } from "../state/panel.ts";
import { Button } from "../ui/Button.tsx";
import { Link } from "../ui/Link.tsx";
import { saveFile } from "../ui/save-file.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { champions } from "../words/night.ts";
import { standingsCsv } from "./csv.ts";
import type { NightProps } from "./places.ts";
import { Podium } from "./Podium.tsx";
import { Standings } from "./Standings.tsx";
import { TableScore } from "./Tables.tsx";

export function Results({ room, night }: NightProps) {
  const ranked = night.standings.filter(({ rank }) => rank !== null);
  const rank = ranked.find(({ member }) => member === room.member)?.rank;
  const csv = () =>
    saveFile("euchre-night.csv", new Blob([standingsCsv(night.standings)], { type: "text/csv" }));
  return (
    <RoomPage
      room={room}
      title={champions(night)}
      banner={<Podium night={night} />}
      beside={
        <Sheet title="Every game">
          <Games games={room.view.night_games} />
        </Sheet>
      }
    >
      <Sheet title="Final standings">
        {rank && (
          <p class="caution">
            Your place: <strong>{rank}</strong> of {ranked.length}.
          </p>
        )}
        <Standings night={night} member={room.member} />
        <Button icon="download" onClick={csv}>Download as a spreadsheet (CSV)</Button>
      </Sheet>
      {isHost(room) && <Button onClick={() => openPanel("newNight")}>Plan another night</Button>}
    </RoomPage>
  );
}

function Games({ games }: { games: NightGame[] }) {
  const rounds = [...new Set(games.map(({ round }) => round))];
  if (rounds.length === 0) return <p>No deal was finished.</p>;
  return (
    <div>
      {rounds.map((round) => (
        <details key={round} class="more">
          <summary>Round {round}</summary>
          <div class="night-tables">
            {games.filter((game) => game.round === round).map(({ table, names, score, replay }) => (
              <TableScore
                key={table}
                title={`Table ${table + 1}`}
                pairs={[0, 1].map((team) => names.filter((_, seat) => seat % 2 === team))}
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
