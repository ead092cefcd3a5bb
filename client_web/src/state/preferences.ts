/** What this browser remembers about its person. */
import { DEFAULT_SETTINGS, PRESETS, restoreRules } from "../protocol/catalogue.ts";
import type { Settings } from "../protocol/messages.gen.ts";
import { stored } from "./stored.ts";

export const playerName = stored("name", "");
export const sound = stored("sound", true);
export const fourColours = stored("four-colours", false);
export const playOnlyCard = stored("play-only-card", false);

const restoreSettings = (saved: Settings) => ({ ...DEFAULT_SETTINGS, ...saved });

export const soloRules = stored("solo-rules", PRESETS.standard, restoreRules);
export const soloSettings = stored("solo-settings", DEFAULT_SETTINGS, restoreSettings);
export const hostRules = stored("host-rules", PRESETS.standard, restoreRules);
export const hostSettings = stored("host-settings", DEFAULT_SETTINGS, restoreSettings);
export const nightRules = stored("night-rules", PRESETS.standard, restoreRules);
