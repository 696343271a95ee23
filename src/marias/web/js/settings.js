// The player's settings and progress, with their defaults. The chosen game and its options are kept beside them.

import { keepSetting, profile } from "./profile.js";

const DEFAULTS = {
  language: "",
  theme: "system",
  pack: "",
  fourColours: false,
  /** How long things take, as a multiple of the usual. */
  slowness: 1,
  sound: true,
  memoryAid: false,
  playOnlyCard: false,
  secondTouch: false,
  rated: false,
  name: "",
  chairs: 3,
  rounds: 6,
  roundsWithFour: 8,
  /** One stake in money, as it was typed. */
  stake: "",
  levels: ["club", "club"],
  welcomed: false,
  lessonsDone: /** @type {string[]} */ ([]),
  puzzlesDone: /** @type {string[]} */ ([]),
};

export const settings = { ...DEFAULTS };

/** Lessons and puzzles are only ever added to those that are done. @param {Partial<typeof DEFAULTS>} changes */
export function remember(changes) {
  for (const [name, value] of Object.entries(changes)) keepSetting(name, value);
}

addEventListener("profile", () => {
  Object.assign(settings, profile.settings);
  dispatchEvent(new Event("settings"));
});
