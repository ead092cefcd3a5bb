import { useEffect, useState } from "preact/hooks";
import { makeDeviceLink } from "../state/devices.ts";
import { ShareLink } from "./ShareLink.tsx";

export function MoveDevice({ code }: { code: string }) {
  const [link, setLink] = useState<string>();
  useEffect(() => void makeDeviceLink(code).then(setLink), []);
  return (
    <>
      <p>
        <strong>Only for your own devices.</strong>{" "}
        Whoever opens this link becomes you, with your seat, name and recent games. It works once,
        for ten minutes.
      </p>
      {link && <ShareLink link={link} qrFirst />}
    </>
  );
}
