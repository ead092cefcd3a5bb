import type { Room } from "../../session/socket/session.ts";
import { chunk } from "../../ui/chunk.tsx";

const PRODUCT_NAME = "Euchre";

const { screens, Loading, LoadingPage } = chunk("daily", () => import("./screens.ts"));

/** Without a code, today's deals. */
export function ChallengePage({ code }: { code?: string }) {
  const challenge = screens();
  if (challenge) return <challenge.ChallengePage code={code} />;
  return <LoadingPage title={PRODUCT_NAME} />;
}

export function AttemptOver({ room }: { room: Room }) {
  const challenge = screens();
  if (challenge) return <challenge.AttemptOver room={room} />;
  return (
    <div class="game-over paper">
      <Loading />
    </div>
  );
}
