// What the server keeps for this player: settings, progress and paper sheets.
// A change waits in local storage until the server has it, so that it outlives a lost connection and a reload.

import { get, Refused, send } from "./api.js";

/**
 * @typedef {import("./study/paper.js").Paper} Paper
 * @typedef {{id: string, version: string, sheet: Paper}} KeptPaper
 * @typedef {{id: string, version: string, replaces: string[], sheet: Paper | null}} PaperChange
 * @typedef {{settings?: Record<string, unknown>, paper?: PaperChange, older?: boolean}} Change
 */

const UNSENT = "marias-unsent/";
/** Where the first release kept everything, for each port apart. */
const FORMAT_1 = "marias-settings";
const RETRY_MILLISECONDS = 3000;

/** With the unsent changes made. `trouble` is why some are unsent, or why it could not be loaded. */
export const profile = {
  settings: /** @type {Record<string, unknown>} */ ({}),
  papers: /** @type {KeptPaper[]} */ ([]),
  trouble: /** @type {Refused | null} */ (null),
};

/** Unsent changes, where local storage is full or forbidden. @type {Record<string, string>} */
const unstored = {};

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @template T @param {() => T} attempt */
function ifPossible(attempt) {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

/** @returns {Record<string, string>} */
function unsent() {
  const stored = ifPossible(() => Object.entries(localStorage)) ?? [];
  return { ...Object.fromEntries(stored.filter(([key]) => key.startsWith(UNSENT))), ...unstored };
}

/** For a browser that is no longer this player's. */
export function dropUnsent() {
  for (const key of Object.keys(unsent())) ifPossible(() => localStorage.removeItem(key));
}

/** Show a change as the server will make it. @param {string} text */
function apply(text) {
  /** @type {Change} */
  const { settings = {}, paper, older } = ifPossible(() => JSON.parse(text)) ?? {};
  for (const [name, value] of Object.entries(settings)) {
    const kept = profile.settings[name];
    if (name.endsWith("Done") && Array.isArray(kept))
      profile.settings[name] = [...new Set(kept.concat(value))];
    else if (!older || kept === undefined) profile.settings[name] = value;
  }
  if (!paper) return;
  const others = profile.papers.filter(({ id }) => id !== paper.id);
  const written = paper.sheet ? [{ ...paper, sheet: paper.sheet }] : [];
  profile.papers = older ? [...others, ...written] : [...written, ...others];
}

const announce = () => dispatchEvent(new Event("profile"));

/** A later change takes the place of an unsent one of the same name. @param {string} name @param {Change} change */
function enqueue(name, change) {
  const [key, text] = [UNSENT + name, JSON.stringify(change)];
  unstored[key] = text;
  ifPossible(() => {
    localStorage.setItem(key, text);
    delete unstored[key];
  });
  apply(text);
}

let formatOneTaken = "";

function takeOverFormatOne() {
  const text = ifPossible(() => localStorage.getItem(FORMAT_1));
  const stored = text && text !== formatOneTaken && ifPossible(() => JSON.parse(text));
  if (!text || !stored) return;
  formatOneTaken = text;
  const { format: _, paper: sheet, ...settings } = stored;
  const id = newId();
  enqueue(`older/${id}`, { settings, older: true });
  if (sheet)
    enqueue(`older/${id}/paper`, { paper: { id, version: newId(), replaces: [], sheet }, older: true });
  if (!Object.keys(unstored).length) localStorage.removeItem(FORMAT_1);
}

/** @param {{settings: Record<string, unknown>, papers: KeptPaper[]}} kept */
function adopt(kept) {
  Object.assign(profile, kept);
  Object.values(unsent()).forEach(apply);
}

/** A change that is refused stays unsent, and does not hold up the others. */
async function sendUnsent() {
  /** @type {unknown} */
  let refusal;
  for (const key of Object.keys(unsent())) {
    const text = unsent()[key];
    if (!text) continue;
    try {
      const kept = await send("PATCH", "/api/profile", new Blob([text]));
      if (unsent()[key] === text) {
        delete unstored[key];
        ifPossible(() => localStorage.removeItem(key));
      }
      adopt(kept);
    } catch (error) {
      if (mayPass(error)) throw error;
      refusal = error;
    }
  }
  if (refusal) throw refusal;
}

/** @param {unknown} error */
const mayPass = (error) => error instanceof Refused && (error.passing || error.status === 429);

const load = async () => adopt(await get("/api/profile"));

let lastTurn = Promise.resolve();
let retry = 0;

/** One request at a time, so that no old answer comes after a newer one. @param {() => Promise<unknown>} job */
function inTurn(job) {
  lastTurn = lastTurn.then(async () => {
    try {
      await job();
      if (!Object.keys(unsent()).length) profile.trouble = null;
    } catch (error) {
      profile.trouble = /** @type {Refused} */ (error);
      clearTimeout(retry);
      if (mayPass(error)) retry = setTimeout(synchronise, RETRY_MILLISECONDS);
    }
    announce();
  });
  return lastTurn;
}

/** Send what is unsent, and learn what other tabs and ports have changed. It never fails. */
export function synchronise() {
  takeOverFormatOne();
  Object.values(unsent()).forEach(apply);
  return inTurn(() => load().then(sendUnsent));
}

/** @param {string} name @param {Change} change */
function make(name, change) {
  enqueue(name, change);
  announce();
  inTurn(sendUnsent);
}

/** @param {string} name @param {unknown} value */
export const keepSetting = (name, value) => make(`setting/${name}`, { settings: { [name]: value } });

/**
 * Write a sheet, or with null delete it, and give its new version.
 * @param {{id: string, version?: string}} seen the sheet that the change was made to @param {Paper | null} sheet
 */
export function keepPaper({ id, version: base }, sheet) {
  /** @type {PaperChange | undefined} */
  const waiting = JSON.parse(unsent()[`${UNSENT}paper/${id}`] ?? "{}").paper;
  const version = newId();
  const replaces = [...(waiting?.replaces ?? []), ...(base ? [base] : [])];
  // Another tab's unsent version, which this one has not seen, must still be sent.
  const name = waiting && waiting.version !== base ? version : id;
  make(`paper/${name}`, { paper: { id, version, replaces, sheet } });
  return version;
}

addEventListener("storage", ({ key, newValue }) => {
  if (key === FORMAT_1 && newValue) synchronise();
  if (!key?.startsWith(UNSENT)) return;
  if (newValue) apply(newValue);
  else inTurn(load);
  announce();
});
