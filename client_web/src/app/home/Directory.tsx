/** The two pages one level down from the home page. */
import { RecentGames } from "../../features/record/RecentGames.tsx";
import { hostNight } from "../../room/hosting.ts";
import { recentGames } from "../../session/kept/games.ts";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { Link } from "../../ui/navigation/Link.tsx";
import { Page } from "../../ui/Page.tsx";
import { type PlainKey, say } from "../../words/say.ts";
import { useOpening } from "./opening.tsx";
import { OwnLeagues } from "./OwnLists.tsx";

export function Study() {
  return (
    <Page class="directory" title={say("home-learn")}>
      <div class="destinations">
        <Link href="/learn">{entry("trick", "lesson-title", "directory-lesson-help")}</Link>
        <Link href="/how-to-play">{entry("book", "home-guide", "directory-guide-help")}</Link>
        <Link href="/puzzles">{entry("shuffle", "study-puzzles", "directory-puzzles-help")}</Link>
        <Link href="/puzzles?mistakes">
          {entry("restart", "study-mistakes", "directory-mistakes-help")}
        </Link>
        <Link href="/hand">{entry("hint", "home-hand", "directory-hand-help")}</Link>
        <Link href="/review">{entry("eye", "directory-review", "directory-review-help")}</Link>
      </div>
      <RecentGames />
      {recentGames.value.length === 0 && <p class="help">{say("directory-no-games")}</p>}
    </Page>
  );
}

export function Events() {
  const { open, isOpening, notice } = useOpening();
  return (
    <Page class="directory" title={say("home-events")}>
      <div class="destinations" aria-busy={isOpening}>
        <button type="button" onClick={() => open(hostNight)}>
          {entry("people", "night-title", "directory-night-help")}
        </button>
        <Link href="/league">{entry("trophy", "directory-league", "directory-league-help")}</Link>
        <Link href="/print">{entry("printer", "directory-print", "directory-print-help")}</Link>
      </div>
      {notice}
      <OwnLeagues />
    </Page>
  );
}

function entry(icon: IconName, title: PlainKey, help: PlainKey) {
  return (
    <>
      <Icon name={icon} />
      <strong>{say(title)}</strong>
      <small>{say(help)}</small>
    </>
  );
}
