// Playing on from a position, and comparing the end with what happened.

import { post } from "../api.js";
import { Bill } from "../parts/bill.js";
import { route } from "../router.js";
import { playFrom } from "../study/replay.js";
import { useSession } from "../study/session.js";
import { html, sleep, useEffect, useState, useTask } from "../ui.js";
import { about, t } from "../words.js";
import { lastPlayed } from "./state.js";

/** @import {Players, Settlement} from "../types.js" */
/** @import {BoardState, Node} from "./state.js" */

/** @typedef {{headline: string, settlement: Settlement}} Outcome */
/** The board that a practice table came from. @typedef {{link: string, actions: string[], outcome: Outcome | null}} Origin */

/** By table. */
export const useOrigins = () => useSession("origins", /** @type {Record<string, Origin>} */ ({}));

/** @param {Node} node @param {Players} players @returns {Outcome | null} */
const outcomeAt = ({ settlement, declarer }, players) =>
  settlement && {
    settlement,
    headline: about(players, declarer ?? 0, settlement.headline.key, settlement.headline.details),
  };

/** A table cannot start from an ending, so there the solver answers on the board. @param {BoardState} board @param {Players} players */
export function usePlaying(board, players) {
  const { node, tree, draft } = board;
  const { source, seat } = draft;
  const [origins, setOrigins] = useOrigins();
  const [answering, setAnswering] = useState(false);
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
    const [record, link] = [await post("/api/board/round", place), location.href];
    const fork = lastPlayed(node).line.length;
    await playFrom(record, seat, record.actions.length);
    const actions = [...record.actions.slice(0, fork), ...source.actions.slice(fork)];
    setOrigins({
      ...origins,
      [route()[1]]: { link, actions, outcome: outcomeAt(tree.main[tree.main.length - 1], players) },
    });
  }
  return {
    answering,
    error: task.error,
    playOn: () => (source.ending ? setAnswering(!answering) : task.run(atTable)),
    playBest: () => task.run(async () => board.vary(await bestLine())),
  };
}

/** The end of the line that is shown, beside what happened if that differs. @param {{board: BoardState, players: Players, origin?: Origin}} props */
export function Outcomes({ board: { node, tree }, players, origin }) {
  const now = outcomeAt(node, players);
  const happened = origin
    ? origin.outcome
    : !node.played && outcomeAt(tree.main[tree.main.length - 1], players);
  /** @param {Outcome} outcome @param {string} title */
  const bill = ({ headline, settlement }, title) =>
    html`<div class="stack">${happened && html`<h3>${title}</h3>`}<h2>${headline}</h2><${Bill} settlement=${settlement} /></div>`;
  return (
    now &&
    html`<section class="panel halves outcomes">${bill(now, t("board.this_line"))}${happened && bill(happened, t("board.happened"))}</section>`
  );
}
