import type { NightView } from "../protocol/messages.gen.ts";
import { useCountdown } from "../state/countdown.ts";

/** What the night is waiting for. */
export function Pulse({ night }: { night: NightView }) {
  if (night.paused) return <p class="pulse">Paused by the host</p>;
  if (night.starts_at !== null) return <Countdown ends={night.starts_at} />;
  const playing = night.tables.filter(({ done }) => !done).length;
  if (playing === 0) return <p class="pulse">Every table has finished</p>;
  return <p class="pulse">Tables still playing: {playing} of {night.tables.length}</p>;
}

function Countdown({ ends }: { ends: number }) {
  const seconds = useCountdown(ends);
  return <p class="pulse" role="timer" aria-live="off">Dealing in {seconds} s</p>;
}
