import type { Profile } from "../../protocol/messages.gen.ts";
import { session } from "../../session/current.ts";
import { enter, offered } from "../../session/identity/devices.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Message } from "../../ui/Message.tsx";
import { Link } from "../../ui/navigation/Link.tsx";
import { NoAnswer } from "../../ui/NoAnswer.tsx";
import { Page } from "../../ui/Page.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { say } from "../../words/say.ts";
import { Calls } from "./Calls.tsx";
import { Games } from "./Games.tsx";
import { useProfile } from "./profile.ts";
import { Companions, Kinds } from "./Results.tsx";
import { SkillSheets } from "./Skill.tsx";
import { Summary } from "./Summary.tsx";
import { SwitchPlayer } from "./SwitchPlayer.tsx";
import { Trends } from "./Trends.tsx";
import { Forget, YourData } from "./YourData.tsx";

export function RecordPage() {
  const { profile, failure, refresh } = useProfile();
  const ended = session.ended.value;
  if (offered.value) return <SwitchPlayer {...offered.value} />;
  if (ended) {
    const isLink = ended.code === "move_expired";
    return (
      <Message title={say(isLink ? "out-expired" : "record-cannot-open")}>
        <p role="alert">{ended.message}</p>
        <Button look="primary" onClick={() => enter()}>
          {say(isLink ? "record-see-own" : "try-again")}
        </Button>
      </Message>
    );
  }
  if (failure) {
    return (
      <Message title={say("record-cannot-open")}>
        <p role="alert">{failure.message}</p>
        <Button look="primary" onClick={refresh}>{say("try-again")}</Button>
        {failure.code === "profile_damaged" && <Forget onDone={refresh} />}
      </Message>
    );
  }
  return (
    <Page class="record" title={say("home-record")}>
      {profile ? <Sheets profile={profile} refresh={refresh} /> : <NoAnswer />}
    </Page>
  );
}

function Sheets({ profile, refresh }: { profile: Profile; refresh: () => Promise<void> }) {
  const hasPlayed = profile.games > 0;
  return (
    <div class="record-sheets">
      <div>
        <Sheet title={say(hasPlayed ? "record-so-far" : "record-empty")}>
          {hasPlayed ? <Summary profile={profile} /> : <Welcome />}
          <Link href="/devices" class="button plain">
            <Icon name="phone" />
            {say("home-devices")}
          </Link>
        </Sheet>
        {hasPlayed && <SkillSheets profile={profile} />}
        {hasPlayed && <Trends profile={profile} />}
      </div>
      <div>
        <Games profile={profile} />
        {hasPlayed && <Calls profile={profile} />}
        {hasPlayed && <Kinds profile={profile} />}
        {hasPlayed && <Companions companions={profile.companions} />}
        <YourData profile={profile} refresh={refresh} />
      </div>
    </div>
  );
}

function Welcome() {
  return (
    <>
      <p>{say("record-empty-help")}</p>
      <p class="help">
        {say("record-elsewhere")}
      </p>
    </>
  );
}
