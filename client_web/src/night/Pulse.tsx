import type { NightView } from "../protocol/messages.gen.ts";
import { useCountdown } from "../state/countdown.ts";
import { stillPlaying } from "../words/night.ts";

/** What the night is waiting for. */
export function Pulse({ night }: { night: NightView }) {
  if (night.paused) return <p class="pulse">Paused by the host</p>;
  if (night.starts_at !== null) return <Countdown ends={night.starts_at} />;
  return <p class="pulse">{stillPlaying(night.tables)}</p>;
}

function Countdown({ ends }: { ends: number }) {
  const seconds = useCountdown(ends);
  return <p class="pulse" role="timer" aria-live="off">Dealing in {seconds} s</p>;
}
