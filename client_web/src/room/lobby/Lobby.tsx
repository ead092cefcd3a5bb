import { companyOf, freeSeats, isHost } from "../../protocol/membership.ts";
import { hasPartners } from "../../protocol/seats.ts";
import { playerName } from "../../session/kept/preferences.ts";
import type { Room } from "../../session/socket/session.ts";
import { Button } from "../../ui/Button.tsx";
import { useMedia } from "../../ui/media.ts";
import { hostName } from "../../words/players.ts";
import { rich } from "../../words/rich.ts";
import { say } from "../../words/say.ts";
import { openPanel } from "../panel.ts";
import { NamePrompt } from "../people/NameForm.tsx";
import { Bystanders, DrawPartners } from "../people/Seating.tsx";
import { takeSeat } from "../people/take-seat.ts";
import { Tally } from "../people/Tally.tsx";
import { Invitation, LobbyPage, StartButton } from "./LobbyPage.tsx";
import { LobbyTable } from "./LobbyTable.tsx";

/** On such a screen the table fills the view, and the link to send lies below it. */
const LINK_OUT_OF_VIEW = "(max-width: 44rem) and (max-height: 52rem), (max-height: 22rem)";

export function Lobby({ room }: { room: Room }) {
  const hosting = isHost(room);
  const isAlone = companyOf(room).length === 0;
  const isSmall = useMedia(LINK_OUT_OF_VIEW);
  const maySit = room.view.seat === null && !hosting && freeSeats(room.view).length > 0;
  const sit = maySit ? takeSeat : undefined;

  const bar = hosting
    ? (
      <>
        {isAlone && isSmall
          ? <Button look="primary" onClick={() => openPanel("invite")}>{say("menu-invite")}</Button>
          : <p>{readiness(room)}</p>}
        <StartButton label={say("lobby-start")} urged={!isAlone} />
      </>
    )
    : sit
    ? (
      <>
        <p>{say("lobby-seat-free")}</p>
        {playerName.value && <Button look="primary" onClick={sit}>{say("lobby-sit")}</Button>}
      </>
    )
    : (
      <p>
        {room.view.seat === null && `${say("lobby-full")} `}
        {rich("lobby-waiting", { host: hostName(room.view) })}
      </p>
    );

  return (
    <LobbyPage room={room} beside={<Invitation room={room} />} bar={bar}>
      <NamePrompt
        key={room.view.seat}
        onNamed={sit}
        submit={sit && say("lobby-sit")}
        urged={maySit}
      />
      <LobbyTable room={room} />
      {hosting && hasPartners(room.view) && !isAlone && (
        <div class="under-table">
          <DrawPartners inPlay={false} />
        </div>
      )}
      <div class="paper sheet">
        <Bystanders room={room} />
        <Tally room={room} />
      </div>
    </LobbyPage>
  );
}

/** What the host should know before starting. */
function readiness({ view, member }: Room): string {
  const free = freeSeats(view).length;
  if (free === 0) return say("lobby-full");
  const bots = say("lobby-bots", { count: free });
  const standing = view.spectators.filter((person) => person.member !== member).length;
  return standing === 0 ? bots : `${say("lobby-standing", { count: standing })} ${bots}`;
}
