// What this browser remembers. Later versions must keep reading format 1.

const KEY = "marias-settings";

const DEFAULTS = {
  format: 1,
  language: "",
  theme: "system",
  pack: "",
  fourColours: false,
  /** How long things take, as a multiple of the usual. */
  slowness: 1,
  sound: true,
  memoryAid: false,
  name: "",
  rounds: 6,
  levels: ["club", "club"],
  sedma: false,
  scoring: "points",
  welcomed: false,
  lessonsDone: /** @type {string[]} */ ([]),
  puzzlesDone: /** @type {string[]} */ ([]),
  paper: /** @type {import("./study/paper.js").Paper | null} */ (null),
};

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

/** @type {typeof DEFAULTS} */
export const settings = { ...DEFAULTS, ...stored() };

/** @param {Partial<typeof DEFAULTS>} changes */
export function remember(changes) {
  Object.assign(settings, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify({ format: DEFAULTS.format, ...stored(), ...changes }));
  } catch {
    // A browser that stores nothing still keeps them until the page closes.
  }
  dispatchEvent(new Event("settings"));
}

addEventListener("storage", () => {
  Object.assign(settings, stored());
  dispatchEvent(new Event("settings"));
});
