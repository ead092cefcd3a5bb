import { useEffect, useState } from "preact/hooks";
import { spacedCode } from "../../protocol/codes.ts";
import type { NightView } from "../../protocol/messages.gen.ts";
import { publicOrigin } from "../../session/current.ts";
import { LanguagePicker } from "../../session/LanguagePicker.tsx";
import { roomPath } from "../../ui/navigation/route.ts";
import { QrCode } from "../../ui/QrCode.tsx";
import { LocalOnlyWarning } from "../../ui/ShareLink.tsx";
import { rich } from "../../words/rich.ts";
import { say } from "../../words/say.ts";
import { Bracket } from "./Bracket.tsx";
import { EventTitle } from "./EventTitle.tsx";
import { Fitted } from "./Fitted.tsx";
import type { FloorProps } from "./floor.ts";
import { rankingOf } from "./ranking.ts";
import { markedName } from "./names.ts";
import { players } from "./places.ts";
import { Podium } from "./Podium.tsx";
import { Pulse } from "./Pulse.tsx";
import { MissingScores } from "./real/MissingScores.tsx";
import { StandingsTable } from "./Standings.tsx";
import { Tables } from "./Tables.tsx";
import { isPlayoff, roundTitle, sideName, sideOf } from "./teams.ts";
import { champions } from "./words.ts";

const MOST_PEOPLE = 16;
const MOST_TEAMS = 8;
const LONG_TITLE = 60;
const PAGE_MS = 8000;

/** For a television across the room: large, with nothing to press or scroll, and no name cut. */
export function BigScreen(props: FloorProps) {
  const { room, night, floor } = props;
  const { phase } = night;
  const link = publicOrigin.value + roomPath(room.code);
  const scored = night.standings.some(({ deals }) => deals > 0);
  const underWay = phase === "seating" || phase === "playing";
  const isWalking = useWalking(props);
  const isWide = isWalking && night.tables.length > 4 || underWay && isPlayoff(night);
  const title = phase === "finished"
    ? champions(rankingOf(night, floor))
    : underWay
    ? roundTitle(night)
    : night.plan.title || say("night-screen-title");
  return (
    <main
      class="big-screen"
      data-begun={phase !== "lobby" || undefined}
      data-bracket={night.bracket.length > 0 || undefined}
      style={{ "--letters": longestName(night) }}
    >
      <header>
        <div>
          {phase !== "lobby" && <EventTitle night={night} />}
          <h1 data-long={title.length > LONG_TITLE || undefined}>{title}</h1>
        </div>
        {underWay && <Pulse {...props} />}
        <LanguagePicker />
        <p class="way-in">
          <span>
            {rich("night-screen-code", { code: spacedCode(room.code) })}
          </span>
          {(scored || isWide || phase === "finished") && <QrCode link={link} />}
        </p>
      </header>
      {phase === "lobby" ? <Scan link={link} /> : (
        <section
          class={underWay ? "round" : undefined}
          data-wide={underWay && isWide || undefined}
        >
          <Fitted>
            <Stage {...props} />
          </Fitted>
        </section>
      )}
      {underWay && isWide
        ? null
        : underWay && !scored
        ? <Scan link={link} />
        : (
          <section class="paper">
            {scored ? <Pages {...props} /> : <Arrivals night={night} />}
          </section>
        )}
    </main>
  );
}

/** Tables are drawn wide enough for it, so that lines break between names. */
function longestName({ roster }: NightView): number {
  return Math.max(12, ...roster.map((entrant) => markedName(entrant).length));
}

function Stage(props: FloorProps) {
  const { night } = props;
  if (night.phase !== "finished") {
    return isPlayoff(night) ? <Bracket night={night} /> : <Tables {...props} />;
  }
  return night.missing_scores.length > 0 ? <MissingScores {...props} /> : <Podium night={night} />;
}

/** Whether people are still on their way to this round's tables. */
function useWalking({ night: { round, tables }, floor: { walkingMs } }: FloorProps): boolean {
  const [seated, setSeated] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setSeated(round), walkingMs);
    return () => clearTimeout(timer);
  }, [round]);
  return walkingMs > 0 && seated !== round && !tables.some(({ done }) => done);
}

function Scan({ link }: { link: string }) {
  return (
    <section class="scan">
      <QrCode link={link} />
      <h2>{say("night-screen-scan")}</h2>
      <p>{link}</p>
      <LocalOnlyWarning link={link} />
    </section>
  );
}

function Arrivals({ night }: { night: NightView }) {
  const people = players(night);
  const names = night.teams.length > 0
    ? night.teams.map((team) => sideName(sideOf(team)))
    : people.map(({ name }) => name);
  return (
    <Fitted>
      <h2>{say("night-screen-players", { count: people.length })}</h2>
      <ul class="arrivals">{names.map((name) => <li key={name} dir="auto">{name}</li>)}</ul>
    </Fitted>
  );
}

/** The bracket if there is one, and then the standings, a page at a time. */
function Pages({ night, floor }: FloorProps) {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((turns) => turns + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  const { teams, standings, bracket } = night;
  const count = teams.length || standings.length;
  const pages = Math.ceil(count / (teams.some(({ named }) => named) ? MOST_TEAMS : MOST_PEOPLE));
  const rows = Math.ceil(count / pages);
  const page = bracket.length > 0 ? turns % (pages + 1) - 1 : turns % pages;
  return (
    <Fitted>
      {page < 0
        ? <Bracket night={night} />
        : <StandingsTable {...rankingOf(night, floor)} rows={[page * rows, (page + 1) * rows]} />}
    </Fitted>
  );
}
