/** @import {RoundRecord, Rules, ServerOptions} from "./types.js" */

/** The server said no, or could not be reached. */
export class Refused extends Error {
  /** @param {number} status @param {{reason: string, message?: string}} details */
  constructor(status, details) {
    super(details.message ?? details.reason);
    this.status = status;
    this.details = details;
  }

  /** It is unknown whether anything was done, so the same command should be sent again. */
  get passing() {
    return this.status === 0 || this.status > 500;
  }
}

/** @param {string} method @param {string} path @param {object} [body] @returns {Promise<string>} */
async function request(method, path, body) {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const headers = { "Content-Type": "application/json" };
  const signal = AbortSignal.timeout(body instanceof File ? 300_000 : 20_000);
  let status = 0;
  let details = { reason: "offline" };
  try {
    const response = await fetch(path, { method, headers, body: sent, signal });
    if (response.ok) return await response.text();
    status = response.status;
    details = (await response.json()).error ?? details;
  } catch {
    // No answer, or a proxy's page in its place.
  }
  throw new Refused(status, details);
}

/** @param {string} method @param {string} path @param {object} [body] @returns {Promise<any>} */
export const send = async (method, path, body) => JSON.parse((await request(method, path, body)) || "null");

/** @param {string} path */
export const get = (path) => send("GET", path);

/** @param {string} path @param {object} [body] */
export const post = (path, body) => send("POST", path, body);

/** @param {string} table */
export const tablePath = (table) => `/api/tables/${encodeURIComponent(table)}`;

/** @param {string} table @param {boolean} spectator */
export const recordPath = (table, spectator) =>
  `${tablePath(table)}/record${spectator ? "?spectator=true" : ""}`;

/** @param {string} table @param {boolean} spectator @returns {Promise<RoundRecord[]>} */
export async function recordsOf(table, spectator) {
  const lines = (await request("GET", recordPath(table, spectator))).split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** What this server offers. It is filled before the first page is drawn. */
export const server = /** @type {ServerOptions} */ ({});

/** What the server offers in a game. Rules that name none are of the first. @param {Rules} rules */
export const gameOf = (rules) => server.games.find(({ game }) => game === rules.game) ?? server.games[0];

export async function greet() {
  const [options] = await Promise.all([get("/api/options"), post("/api/player")]);
  Object.assign(server, options);
}

/** A link that another device can open, if the server can be reached from one. @param {string} path */
export const linkTo = (path) => (server.address ?? location.origin) + path;
