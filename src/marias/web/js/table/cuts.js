// This browser's randomness for each shuffle, and its own notes of what the server showed before and during a deal.

import { send, tablePath } from "../api.js";
import { useEffect, useRef } from "../ui.js";

/** @import {Snapshot} from "../types.js" */

/** @typedef {{commitment?: string, cut?: string, hand?: string[]}} Note */

const STORED = "marias-cuts";
const MOST_NOTES = 100;

/** @type {Record<string, Note>} */
let notes = {};

/** @param {string} table @param {number} deal @returns {Note} */
export function noteOf(table, deal) {
  try {
    notes = { ...notes, ...JSON.parse(localStorage.getItem(STORED) ?? "{}") };
  } catch {
    // Without local storage, the notes last until the page is closed.
  }
  return notes[`${table}/${deal}`] ?? {};
}

/** What was noted first stands, so that the server cannot change its word. @param {string} table @param {number} deal @param {Note} news */
function note(table, deal, news) {
  const noted = { ...news, ...noteOf(table, deal) };
  notes = Object.fromEntries(Object.entries({ ...notes, [`${table}/${deal}`]: noted }).slice(-MOST_NOTES));
  try {
    localStorage.setItem(STORED, JSON.stringify(notes));
  } catch {
    // As above.
  }
  return noted;
}

/** Note the commitment to the next deal, and only then choose randomness for it. @param {Snapshot} snapshot */
export function cutFor({ table, deal_number, commitment }) {
  const words = [...crypto.getRandomValues(new Uint32Array(4))];
  const cut = words.map((word) => word.toString(16).padStart(8, "0")).join("");
  return commitment ? note(table, deal_number + 1, { commitment, cut }).cut : undefined;
}

/** A rematch begins with the deal that was next at the old table. @param {Snapshot} snapshot @param {string} rematch */
export const carryOver = ({ table, deal_number }, rematch) =>
  note(rematch, 1, noteOf(table, deal_number + 1));

/** Cut each deal as soon as the server has committed to it. @param {Snapshot} snapshot */
export function useCuts(snapshot) {
  const { table, deal_number, commitment, seat, seats, round, rematch } = snapshot;
  const sending = useRef(false);
  useEffect(() => {
    if (round) note(table, deal_number, { hand: round.events[0].holding });
    if (rematch) carryOver(snapshot, rematch);
    cutFor(snapshot);
  }, [deal_number, commitment, rematch]);
  useEffect(() => {
    if (seat === null || !commitment || seats[seat].cut || sending.current) return;
    sending.current = true;
    // If this fails, the next snapshot tries again.
    const done = () => {
      sending.current = false;
    };
    send("PUT", `${tablePath(table)}/cut`, { commitment, cut: cutFor(snapshot) }).then(done, done);
  }, [snapshot]);
}
