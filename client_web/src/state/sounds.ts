/** Quiet sounds, synthesised so that there is nothing to download. */
import { sound } from "./preferences.ts";

/** Each note is a pitch in hertz, then its start and its length in seconds. */
const TUNES = {
  card: [[190, 0, 0.07]],
  turn: [[659, 0.1, 0.25], [880, 0.22, 0.4]],
  scored: [[523, 0.5, 0.25], [659, 0.62, 0.25], [784, 0.74, 0.5]],
  conceded: [[392, 0.5, 0.3], [330, 0.68, 0.5]],
  chat: [[988, 0, 0.12]],
} as const;
const VOLUME = 0.07;

let audio: AudioContext | undefined;

// Browsers allow sound only after a gesture, and suspend it again when a phone locks.
addEventListener("click", () => {
  if (!sound.value) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}, { capture: true });

export function playSound(name: keyof typeof TUNES) {
  if (!sound.peek() || audio?.state !== "running") return;
  for (const [frequency, start, length] of TUNES[name]) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(VOLUME, at + 0.008)
      .exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(envelope).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
