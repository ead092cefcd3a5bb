import { useEffect, useState } from "preact/hooks";
import { deviceLink, offerIdentity } from "../state/devices.ts";
import { ShareLink } from "./ShareLink.tsx";

export function MoveDevice({ code }: { code: string }) {
  const [secret, setSecret] = useState<string>();
  useEffect(() => void offerIdentity(false).then(setSecret), []);
  return (
    <>
      <p>
        <strong>Only for your own devices.</strong>{" "}
        Whoever opens this link becomes you, with your seat, name and record. It works once, for ten
        minutes.
      </p>
      {secret && <ShareLink link={deviceLink(secret, code)} qrFirst />}
    </>
  );
}
