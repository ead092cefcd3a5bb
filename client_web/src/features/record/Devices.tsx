/** "Your devices": adding one, signing one out, and the lasting link. */
import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { DeviceList as Listing } from "../../protocol/messages.gen.ts";
import { session } from "../../session/current.ts";
import { enter } from "../../session/identity/devices.ts";
import { ask, Refused } from "../../session/questions.ts";
import { Button } from "../../ui/Button.tsx";
import { NoAnswer } from "../../ui/NoAnswer.tsx";
import { Page } from "../../ui/Page.tsx";
import { ShareLink } from "../../ui/ShareLink.tsx";
import { toast } from "../../ui/toast.ts";
import { whileVisible } from "../../ui/while-visible.ts";
import { rich } from "../../words/rich.ts";
import { say } from "../../words/say.ts";
import { DeviceList } from "./DeviceList.tsx";
import { LastingLink } from "./LastingLink.tsx";
import { deviceLink, offerIdentity } from "./links.ts";

const REFRESH_MS = 5000;

export function DevicesPage() {
  return (
    <Page class="devices-page" title={say("home-devices")}>
      <div class="paper sheet">
        <Devices />
      </div>
    </Page>
  );
}

/** With a room's code, the link that works once leads to the player's seat there. */
export function Devices({ code }: { code?: string }) {
  const { listing, refresh } = useListing();
  // One link at a time, so that a camera cannot read the wrong one.
  const [shown, setShown] = useState<"lasting" | { secret: string }>();

  async function addDevice() {
    const secret = await offerIdentity(false);
    if (secret) setShown({ secret });
  }

  if (!listing) return <NoAnswer />;
  return (
    <div class="devices">
      <section>
        <h2>{say("devices-add-title")}</h2>
        <p>{rich("devices-add-help", {})}</p>
        {typeof shown === "object" && <ShareLink link={deviceLink(shown.secret, code)} qrFirst />}
        <Button icon="phone" onClick={addDevice}>{say("devices-add")}</Button>
      </section>
      <DeviceList listing={listing} refresh={refresh} />
      <LastingLink
        link={listing.link}
        isShown={shown === "lasting"}
        show={() => setShown("lasting")}
        refresh={refresh}
      />
    </div>
  );
}

/** Asks again every few seconds, so that a device appears as soon as it has opened a link. */
function useListing() {
  const listing = useSignal<Listing | undefined>(undefined);

  async function refresh() {
    if (!session.live.peek()) return;
    try {
      listing.value = await ask({ type: "list_devices" }, "devices");
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.code === "signed_out") enter();
      else if (session.live.peek()) toast(error.message);
    }
  }

  useSignalEffect(() => void (session.live.value && queueMicrotask(refresh)));
  useEffect(() => whileVisible(refresh, REFRESH_MS), []);
  return { listing: listing.value, refresh };
}
