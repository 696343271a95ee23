// Playing on from a position, and comparing the end with what happened.

import { get, post, recordsOf, tablePath } from "../api.js";
import { Bill } from "../parts/bill.js";
import { route } from "../router.js";
import { playFrom } from "../study/replay.js";
import { useSession } from "../study/session.js";
import { html, sleep, useEffect, useState, useTask } from "../ui.js";
import { about, t } from "../words.js";

/** @import {Players, Settlement} from "../types.js" */
/** @import {BoardState, Node} from "./state.js" */

/** @typedef {{headline: string, settlement: Settlement}} Outcome */

/** The table at which a position of the page at `link` is played on. @typedef {{link: string, table: string, line: string[], hands: string}} Practice */

/** @param {Node} node @param {Players} players @returns {Outcome | null} */
const outcomeAt = ({ settlement, declarer }, players) =>
  settlement && {
    settlement,
    headline: about(players, declarer ?? 0, settlement.headline.key, settlement.headline.details),
  };

/** A table cannot start from an ending, so there the solver answers on the board. @param {BoardState} board */
export function usePlaying(board) {
  const { node, tree, draft } = board;
  const { source, seat } = draft;
  const [answering, setAnswering] = useState(false);
  const [practice, setPractice] = useSession("practice", /** @type {Practice | null} */ (null));
  const link = `/${location.hash}`;
  const task = useTask();
  const place = { source, line: node.line };
  const bestLine = () => post("/api/board/best-line", place);

  useEffect(() => {
    if (node.turn === null) setAnswering(false);
    if (!answering || node.turn === null || node.turn === seat) return;
    let current = true;
    Promise.all([bestLine(), sleep(700)]).then(
      ([line]) => current && board.vary(line.slice(0, 1)),
      () => setAnswering(false),
    );
    return () => {
      current = false;
    };
  }, [answering, node.key]);

  async function atTable() {
    const record = await post("/api/board/round", place);
    await playFrom(record, seat, link);
    setPractice({ link, table: route()[1], line: node.line, hands: record.hands.join() });
  }

  /** Once the round at the table is over, it becomes a variation. @param {Practice} practice */
  async function bringBack({ table, line: start, hands }) {
    const [record] = await recordsOf(table, false);
    if (record?.hands.join() !== hands) return;
    // Cards that were only dealt at random must not count as known, so such a round comes as the seat saw it.
    const { actions } = tree.main[0].all_known ? record : await get(`${tablePath(table)}/board`);
    const line = [...start, ...actions.slice(start.length)];
    setPractice(null);
    await board.edit(() => ({ line, placed: true }));
  }
  useEffect(() => {
    if (practice?.link === link) task.run(() => bringBack(practice));
  }, []);

  return {
    answering,
    error: task.error,
    playOn: () => (source.ending ? setAnswering(!answering) : task.run(atTable)),
    playBest: () => task.run(async () => board.vary(await bestLine())),
  };
}

/** The end of the line that is shown, beside what happened if that differs. @param {{board: BoardState, players: Players}} props */
export function Outcomes({ board: { node, tree }, players }) {
  const now = outcomeAt(node, players);
  const happened = !node.played && outcomeAt(tree.main[tree.main.length - 1], players);
  /** @param {Outcome} outcome @param {string} title */
  const bill = ({ headline, settlement }, title) =>
    html`<div class="stack">${happened && html`<h3>${title}</h3>`}<h2>${headline}</h2><${Bill} settlement=${settlement} /></div>`;
  return (
    now &&
    html`<section class="panel halves outcomes">${bill(now, t("board.this_line"))}${happened && bill(happened, t("board.happened"))}</section>`
  );
}
