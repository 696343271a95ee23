// The server may be several actions ahead. Playback catches up with it at a pace that a person can follow.

import { settings } from "../settings.js";
import { useEffect, useMemo, useRef, useState } from "../ui.js";
import { gathered, momentsOf } from "./moments.js";

/** @import {View} from "../types.js" */
/** @import {Moment} from "./moments.js" */

/** Milliseconds at the usual pace. */
const LASTS = { dealing: 1500, resting: 650, showing: 1400, gathering: 400, result: 5000 };
/** Further behind than this, as after a closed lid, playback jumps. */
const MOST_BEHIND = 8;

/**
 * @typedef {"dealing" | "resting" | "showing" | "gathering"} Stage
 * @typedef {{deal: unknown, count: number, stage: Stage, since: number, arrived?: boolean}} Shown
 */

/**
 * @template T
 * @typedef {object} Playback
 * @property {View} view the latest of the deal that is shown
 * @property {Moment} moment
 * @property {Moment[]} past all moments up to this one
 * @property {Stage} stage
 * @property {boolean} arrived the moment came by one step, so its card should be seen to travel
 * @property {boolean} settled nothing is left to show: the view is what lies on the table
 * @property {View} settledView the last one that was settled, whose figures give away nothing still to be shown
 * @property {T} known what came with it
 */

/** @param {unknown} deal @param {View} view @returns {Shown} */
function opening(deal, view) {
  const fresh = view.declarer === null && view.turn !== null;
  return {
    deal,
    count: fresh ? 0 : view.actions.length,
    stage: fresh ? "dealing" : "resting",
    since: Date.now(),
  };
}

/**
 * @template T
 * @param {unknown} deal changes with each new deal
 * @param {View} latest
 * @param {T} facts whatever else came with the view
 * @param {{claimedAt?: number, watching?: boolean}} [table] from which action on a claim played the cards, and whether the reader has no chair
 * @returns {Playback<T>}
 */
export function usePlayback(deal, latest, facts, { claimedAt, watching } = {}) {
  const [shown, show] = useState(() => opening(deal, latest));
  const current = useRef({ view: latest, facts, claimedAt });
  const known = useRef(current.current);
  if (deal === shown.deal) current.current = { view: latest, facts, claimedAt };
  const { view } = current.current;
  const moments = useMemo(() => momentsOf(view), [view]);
  const behind = view.actions.length - shown.count;
  const settled = behind <= 0 && shown.stage === "resting";
  if (settled || shown.stage === "dealing") known.current = current.current;

  /** How long what is shown lasts, and what follows. @returns {[number, Partial<Shown>] | null} */
  function next() {
    const toShow = (current.current.claimedAt ?? view.actions.length) - shown.count;
    const end = /** @type {Partial<Shown>} */ ({ count: view.actions.length, stage: "resting" });
    const takenBack = behind < 0;
    if (takenBack || (toShow > MOST_BEHIND && shown.count > 0)) return [0, end];
    if (shown.stage === "showing") return [LASTS.showing, { stage: "gathering" }];
    if (shown.stage !== "resting") return [LASTS[shown.stage], { stage: "resting" }];
    if (behind > 0 && toShow <= 0) return [LASTS.resting, end];
    if (behind > 0) {
      const { event, completed, count } = moments[shown.count + 1];
      const own = event.seat === view.seat;
      return [own ? 0 : LASTS.resting, { count, stage: completed ? "showing" : "resting", arrived: true }];
    }
    if (deal === shown.deal) return null;
    // A player has asked for the next deal, but a spectator needs time to read the result.
    return [watching ? LASTS.result : 0, { deal, count: 0, stage: "dealing" }];
  }

  useEffect(() => {
    const [lasts, change] = next() ?? [];
    if (lasts === undefined) return;
    const timer = setTimeout(
      () => show({ ...shown, arrived: false, ...change, since: Date.now() }),
      shown.since + lasts * settings.slowness - Date.now(),
    );
    return () => clearTimeout(timer);
  }, [shown, deal, view.actions.length]);

  const past = moments.slice(0, shown.count + 1);
  const moment = past[past.length - 1];
  return {
    view,
    past,
    moment: shown.stage === "resting" ? gathered(moment) : moment,
    stage: shown.stage,
    arrived: Boolean(shown.arrived),
    settled: settled && deal === shown.deal,
    known: known.current.facts,
    settledView: known.current.view,
  };
}
