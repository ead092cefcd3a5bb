import type { Room } from "../net/session.ts";
import { isHost } from "../protocol/membership.ts";
import { type Seat, seatsOf } from "../protocol/seats.ts";
import { closePanel } from "../state/panel.ts";
import { command } from "../state/session.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import { capitalised } from "../words/grammar.ts";
import { PersonRow, roles } from "./PersonRow.tsx";
import { SeatOffers, SeatOptions } from "./seat-options.tsx";
import { Spectators } from "./Spectators.tsx";

/** Who sits where and who is watching, with what the viewer may do about each. */
export function Seating({ room }: { room: Room }) {
  const { view } = room;
  return (
    <div class="seating">
      {([0, 1] as const).map((team) => (
        <section key={team} class="partners" data-team={team}>
          <h3>Team {team + 1}</h3>
          {seatsOf(team).map((seat) => <SeatRow key={seat} room={room} seat={seat} />)}
        </section>
      ))}
      {view.status === "playing" && <p class="help">Seats change hands only between deals.</p>}
      {isHost(room) && (
        <Button icon="shuffle" onClick={() => command({ type: "draw_partners" })}>
          Draw for partners
        </Button>
      )}
      <Spectators
        room={room}
        offers={(person, done) => <SeatOffers {...{ room, person, done }} />}
      />
    </div>
  );
}

function SeatRow({ room, seat }: { room: Room; seat: Seat }) {
  const { view } = room;
  const { member, name, away, covered, incoming } = view.seats[seat];
  const empty = member === null && view.status === "lobby";
  const notes = member === null
    ? [capitalised(`${view.settings.bots[seat]} bot`) + (empty ? ` ${name}` : "")]
    : [...roles(room, member), away && "Away", covered && "a bot is covering"];

  async function sit() {
    if (await command({ type: "sit", seat })) closePanel();
  }

  return (
    <PersonRow
      name={empty ? "Free seat" : name}
      label={name}
      notes={[...notes, incoming && `${incoming.name} sits here next deal`]}
      token={<Avatar view={view} seat={seat} />}
      action={member === null && !incoming && <Button onClick={sit}>Sit here</Button>}
      options={member !== null || isHost(room)
        ? (done) => <SeatOptions room={room} seat={seat} done={done} />
        : undefined}
    />
  );
}
