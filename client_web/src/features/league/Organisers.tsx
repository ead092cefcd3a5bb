/** The organiser's role is shared by a link, whose secret is after its `#`. */
import { useState } from "preact/hooks";
import type { OrganiserView } from "../../protocol/messages.gen.ts";
import { NameForm } from "../../room/people/NameForm.tsx";
import { Confirm } from "../../session/Confirm.tsx";
import { publicOrigin } from "../../session/current.ts";
import { playerName } from "../../session/kept/preferences.ts";
import { randomHex } from "../../session/socket/random.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Link } from "../../ui/navigation/Link.tsx";
import { leaguePath, navigate, route } from "../../ui/navigation/route.ts";
import { ShareLink } from "../../ui/ShareLink.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { rich } from "../../words/rich.ts";
import { say } from "../../words/say.ts";
import { change, isOrganiser, type LeagueProps } from "./desk.ts";

export function Organisers({ league: { code, organisers } }: LeagueProps) {
  const [secret, setSecret] = useState<string>();
  const [leaving, setLeaving] = useState<OrganiserView>();
  const cancel = () => setLeaving(undefined);

  async function invite() {
    const secret = randomHex();
    if (await change({ type: "invite_organiser", league: code, secret })) setSecret(secret);
  }

  function remove({ organiser }: OrganiserView) {
    cancel();
    setSecret(undefined);
    change({ type: "remove_organiser", league: code, organiser });
  }

  return (
    <Sheet title={say("league-organisers")}>
      <ul class="league-organisers">
        {organisers.map((each) => (
          <li key={each.organiser}>
            <bdi>{each.you ? say("league-organiser-you", { name: each.name }) : each.name}</bdi>
            {organisers.length > 1 && (
              <Button onClick={() => setLeaving(each)}>
                {say(each.you ? "league-step-down" : "league-remove")}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {organisers.length === 1 && (
        <p class="caution">
          {rich("league-only-organiser", {}, {
            link: (text) => <Link href="/devices">{text}</Link>,
          })}
        </p>
      )}
      {secret && (
        <>
          <p>{say("league-invite-help")}</p>
          <ShareLink link={`${publicOrigin.value}${leaguePath(code)}#organise=${secret}`} urgent />
        </>
      )}
      <Button icon="people" onClick={invite}>{say("league-invite")}</Button>
      {leaving && (
        <Dialog
          title={leaving.you
            ? say("league-step-down-title")
            : say("league-remove-title", { name: leaving.name })}
          onClose={cancel}
        >
          <Confirm
            yes={say("league-remove-yes")}
            no={say("cancel")}
            onYes={() => remove(leaving)}
            onNo={cancel}
          >
            {say("league-remove-warning")}
          </Confirm>
        </Dialog>
      )}
    </Sheet>
  );
}

/** It takes a tap, so that a messaging app that previews the link does not use it up. */
export function Invitation({ league }: LeagueProps) {
  const secret = route.value.page === "league" && route.value.invitation;
  if (!secret || isOrganiser(league)) return null;

  const accept = async () => {
    const name = playerName.value;
    if (await change({ type: "become_organiser", league: league.code, secret, name })) {
      navigate(leaguePath(league.code));
    }
  };

  return (
    <Sheet title={say("league-invited")}>
      <p>{say("league-invited-help")}</p>
      <NameForm
        label={say("person-name")}
        submit={say("league-accept")}
        saveAs={(name) => (playerName.value = name, Promise.resolve(true))}
        onNamed={accept}
      />
    </Sheet>
  );
}
