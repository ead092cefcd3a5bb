/** "Keep my record": the lasting link that makes any browser this player. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { useEffect, useState } from "preact/hooks";
import { ShareLink } from "../panels/ShareLink.tsx";
import { deviceLink, keptSecret, offerIdentity } from "../state/devices.ts";
import { amendEntry } from "../state/history.ts";
import { toast } from "../state/toasts.ts";
import { Button } from "../ui/Button.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { KEEP_HASH } from "./KeepOffer.tsx";

interface Props {
  /** The digest of the secret that the server now accepts, if there is one. */
  link: string | null;
  refresh: () => Promise<void>;
}

export function Keep({ link, refresh }: Props) {
  const [step, setStep] = useState<"making" | "showing" | "confirming">();
  const secret = keptSecret.value;
  const isKnownHere = bytesToHex(sha256(utf8ToBytes(secret))) === link;

  async function makeLink() {
    setStep("making");
    const isMade = await offerIdentity(true);
    await refresh();
    if (isMade && link) toast("Your old link no longer works.");
    setStep((now) => now && isMade ? "showing" : undefined);
  }
  const open = () => link ? setStep("showing") : makeLink();

  useEffect(() => {
    if (location.hash !== KEEP_HASH) return;
    amendEntry(location.pathname);
    open();
  }, []);

  return (
    <>
      <Button look={link ? "plain" : "primary"} icon="link" onClick={open}>Keep my record</Button>
      {step && (
        <Dialog title="Keep my record" onClose={() => setStep(undefined)}>
          {step === "making" && <p role="status">Making your link…</p>}
          {step === "showing" && (
            <>
              {isKnownHere
                ? <Secret secret={secret} />
                : <p>Your link was made in another browser. Find it there, or replace it here.</p>}
              <Button icon="restart" onClick={() => setStep("confirming")}>Replace the link</Button>
            </>
          )}
          {step === "confirming" && (
            <Confirm
              yes="Replace it"
              no="Cancel"
              onYes={makeLink}
              onNo={() => setStep("showing")}
            >
              The old link will stop working, and every device that a link has added will be signed
              out. This browser stays you, and so does the one that you first played in.
            </Confirm>
          )}
        </Dialog>
      )}
    </>
  );
}

function Secret({ secret }: { secret: string }) {
  return (
    <>
      <p>
        <strong>This link is a secret, only for your own devices.</strong>{" "}
        Any browser that opens it becomes you. Save it somewhere private, such as your notes: Safari
        forgets you after a week away.
      </p>
      <ShareLink link={deviceLink(secret)} qrFirst />
    </>
  );
}
