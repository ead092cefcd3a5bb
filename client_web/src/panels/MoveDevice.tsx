import { useEffect, useState } from "preact/hooks";
import { randomHex } from "../net/random.ts";
import { roomPath } from "../state/route.ts";
import { command, publicOrigin } from "../state/session.ts";
import { ShareLink } from "./ShareLink.tsx";

export function MoveDevice({ code }: { code: string }) {
  const [secret, setSecret] = useState<string>();
  useEffect(() => {
    const offered = randomHex();
    command({ type: "offer_move", secret: offered }).then((ok) => ok && setSecret(offered));
  }, []);
  return (
    <>
      <p>
        Scan this with your other device, or open the link there. It works once, for ten minutes.
        Whoever opens it takes your place, so keep it to yourself.
      </p>
      {secret && (
        <ShareLink link={`${publicOrigin.value}${roomPath(code)}#move=${secret}`} qrFirst />
      )}
    </>
  );
}
