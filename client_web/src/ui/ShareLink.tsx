import { useRef, useState } from "preact/hooks";
import { rich } from "../words/rich.ts";
import { say } from "../words/say.ts";
import { Button } from "./Button.tsx";
import { QrCode } from "./QrCode.tsx";
import { toast } from "./toast.ts";

const THIS_COMPUTER = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
interface Props {
  link: string;
  qrFirst?: boolean;
  /** Gives Copy the accent colour, for when sending the link is the next thing to do. */
  urgent?: boolean;
}

/** A link, with every way this browser has of passing it on. */
export function ShareLink({ link, qrFirst = false, urgent }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [qrShown, setQrShown] = useState(qrFirst);

  const copy = () => copyFrom(field.current!, "link");

  return (
    <>
      <input
        ref={field}
        class="link-field"
        aria-label={say("share-link")}
        value={link}
        readOnly
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="button-row">
        <Button look={urgent ? "primary" : "plain"} icon="link" onClick={copy}>
          {say("share-copy")}
        </Button>
        <ShareButton data={{ title: "Euchre", url: link }} />
        {!qrFirst && (
          <Button icon="qr" aria-expanded={qrShown} onClick={() => setQrShown(!qrShown)}>
            {say("share-qr-code")}
          </Button>
        )}
      </div>
      {qrShown && <QrCode link={link} />}
      <LocalOnlyWarning link={link} />
    </>
  );
}

/** Opens the device's share sheet, if it has one. */
export function ShareButton({ data }: { data: ShareData }) {
  if (!("share" in navigator)) return null;
  // Closing the share sheet without choosing rejects the promise, and is no error.
  const share = () => navigator.share(data).catch(() => {});
  return <Button icon="share" onClick={share}>{say("share-button")}</Button>;
}

export async function copyFrom(
  field: HTMLInputElement | HTMLTextAreaElement,
  what: "link" | "text",
) {
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Plain http has no clipboard API, but it still has this older way.
    field.select();
    if (!document.execCommand("copy")) return toast(say("share-selected", { what }));
  }
  toast(say("share-copied", { what }));
}

export function LocalOnlyWarning({ link }: { link: string }) {
  if (!THIS_COMPUTER.test(new URL(link, location.href).hostname)) return null;
  return (
    <p class="caution">
      {rich("share-local-only", {})}
    </p>
  );
}
