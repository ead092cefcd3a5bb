import { publicOrigin } from "../../session/current.ts";
import { Select } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Message } from "../../ui/Message.tsx";
import { Link } from "../../ui/navigation/Link.tsx";
import { leaguePath, navigate } from "../../ui/navigation/route.ts";
import { NoAnswer } from "../../ui/NoAnswer.tsx";
import { ShareLink } from "../../ui/ShareLink.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { say } from "../../words/say.ts";
import { currentPlace, currentSeason, pathTo } from "./address.ts";
import { isOrganiser, type LeagueProps, useLeague } from "./desk.ts";
import { Downloads } from "./Downloads.tsx";
import { Frame } from "./Frame.tsx";
import { ImportPage } from "./importing/chunk.tsx";
import { NightPage, Nights } from "./Nights.tsx";
import { OrganisePage } from "./OrganisePage.tsx";
import { Invitation } from "./Organisers.tsx";
import { PersonPage } from "./PersonPage.tsx";
import { Race } from "./Race.tsx";
import { SeasonTable } from "./SeasonTable.tsx";
import { Tonight } from "./Tonight.tsx";
import { seasonOf } from "./words.ts";

export function LeaguePage({ code }: { code: string }) {
  const { season, person, night, tool } = currentPlace();
  const { league, failure } = useLeague(code, season);
  if (failure && (!league || ["league_not_found", "no_such_season"].includes(failure.code))) {
    return (
      <Message title={say("league-cannot-open")}>
        <p role="alert">{failure.message}</p>
        {failure.code === "no_such_season" && (
          <Link href={leaguePath(code)} class="button primary">{say("league-current-season")}</Link>
        )}
      </Message>
    );
  }
  if (!league) {
    return (
      <Frame title={say("league-title")}>
        <NoAnswer />
      </Frame>
    );
  }
  if (person !== undefined) return <PersonPage key={person} league={league} person={person} />;
  if (night !== undefined) return <NightPage key={night} league={league} night={night} />;
  const Tool = tool === "import" ? ImportPage : OrganisePage;
  return tool && isOrganiser(league) ? <Tool league={league} /> : <Overview league={league} />;
}

function Overview({ league }: LeagueProps) {
  const hasScores = league.standings.length > 0;
  return (
    <Frame
      title={league.name}
      beside={
        <>
          <Race league={league} runners={league.race} />
          <Nights league={league} />
          <Sheet title={say("league-share")}>
            <p class="help">{say("league-share-help")}</p>
            <ShareLink link={publicOrigin.value + leaguePath(league.code)} />
            {hasScores && <Downloads league={league} />}
          </Sheet>
        </>
      }
    >
      <Invitation league={league} />
      {league.season === currentSeason(league) && <Tonight league={league} />}
      {isOrganiser(league) && (
        <Link href={pathTo(league, { tool: "organise" })} class="button plain">
          <Icon name="settings" />
          {say("league-organise")}
        </Link>
      )}
      <Sheet title={seasonOf(league).name}>
        {league.seasons.length > 1 && <SeasonPicker league={league} />}
        {hasScores ? <SeasonTable league={league} /> : <NoScores league={league} />}
      </Sheet>
    </Frame>
  );
}

function SeasonPicker({ league }: LeagueProps) {
  const names = league.standings.filter(({ rank }) => rank === 1).map(({ name }) => name);
  return (
    <Select
      label={say("league-season")}
      help={league.season === currentSeason(league)
        ? undefined
        : say("league-season-closed", { count: names.length, names })}
      value={league.season}
      options={league.seasons.map(({ season, name }) => ({ value: season, label: name }))}
      onChange={(season) => navigate(pathTo(league, { season }))}
    />
  );
}

function NoScores({ league }: LeagueProps) {
  return (
    <>
      <p>{say("league-no-scores")}</p>
      {isOrganiser(league) && league.season === currentSeason(league) && (
        <Link href={pathTo(league, { tool: "import" })} class="button plain">
          {say("import-link")}
        </Link>
      )}
    </>
  );
}
