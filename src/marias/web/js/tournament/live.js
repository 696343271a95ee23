// A tournament as it stands, and what this player is in it.

import { get, send } from "../api.js";
import { listen } from "../table/live.js";
import { useEffect, useLoad, useRef, useState } from "../ui.js";

/** @import {SittingTableView, TournamentRole, TournamentView} from "../types.js" */

/**
 * `entrant` is this player's number. `ask` sends a change, and `now` gives the server's time.
 * @typedef {{view: TournamentView, entrant: number | null, invitation: string | null, organiser: boolean,
 *   online: boolean, now: () => number, ask: (method: string, what: string, body?: object) => Promise<void>}} Live
 */

/** @param {string} id */
export const apiPath = (id) => `/api/tournaments/${encodeURIComponent(id)}`;

/** @param {TournamentView} view @param {...(string | number)} parts */
export const pagePath = (view, ...parts) => ["/#/tournament", view.id, ...parts].join("/");

/** A merge patch, as in RFC 7386. @param {any} old @param {any} patch @returns {any} */
function patched(old, patch) {
  if (typeof patch !== "object" || Array.isArray(patch)) return patch;
  const merged = { ...old };
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete merged[key];
    else merged[key] = patched(merged[key], value);
  }
  return merged;
}

/** @param {string} id @returns {{live?: Live, error?: unknown, retry: () => void}} */
export function useTournament(id) {
  const path = apiPath(id);
  const [pushed, setPushed] = useState(/** @type {TournamentView | undefined} */ (undefined));
  const [answered, setAnswered] = useState(pushed);
  const [online, setOnline] = useState(true);
  const ahead = useRef(0);
  const view = answered && answered.revision > (pushed?.revision ?? 0) ? answered : pushed;
  const [known, setKnown] = useState(/** @type {TournamentRole | undefined} */ (undefined));
  // The organiser may release this player's name.
  const claimed = !known?.entrant || !view || Boolean(view.entrants[known.entrant]?.claimed);
  /** @type {() => Promise<void>} */
  const learnRole = () => get(`${path}/role`).then(setKnown);
  const { error, retry } = useLoad(learnRole, [claimed, online]);

  useEffect(() => {
    /** @param {any} message is whole if it has an id */
    function snapshot(message) {
      ahead.current = message.now - Date.now() / 1000;
      setPushed((old) => patched(message.id ? {} : old, message));
    }
    return listen(`${path}/live`, { snapshot, online: setOnline, refused: () => setOnline(false) });
  }, []);

  const lost = /** @type {{passing?: boolean} | undefined} */ (error);
  if (!view || !known || (lost && !lost.passing)) return { error, retry };
  /** @type {Live["ask"]} */
  const ask = async (method, what, body) => setAnswered(await send(method, `${path}/${what}`, body));
  const now = () => Date.now() / 1000 + ahead.current;
  return { live: { ...known, view, organiser: Boolean(known.invitation), online, now, ask }, retry };
}

/** The last sitting that has been drawn, or 0. @param {TournamentView} view */
export const latestNumber = (view) => Object.keys(view.sittings).length;

/** @param {TournamentView} view @param {SittingTableView} table */
export const namesAt = (view, table) => table.entrants.map((entrant) => view.entrants[entrant].name);

/** Each seated entrant's table and score. @param {TournamentView} view @param {number | string} sitting */
export const seatsIn = (view, sitting) =>
  new Map(
    Object.entries(view.sittings[sitting]?.tables ?? {}).flatMap(([number, table]) =>
      table.entrants.map((entrant, chair) => [entrant, { number, table, score: table.scores?.[chair] }]),
    ),
  );
