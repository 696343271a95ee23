// What each action is worth, and where the unseen cards may lie.

import { gameOf, post, Refused } from "../api.js";
import { Sign } from "../parts/card.js";
import { Problem } from "../parts/fields.js";
import { classes, html, sleep, useLayoutEffect, useMemo, useState } from "../ui.js";
import { figure, percent, t, told } from "../words.js";
import { Grid, placeNames, Token } from "./grid.js";
import { actionOf } from "./state.js";

/** @import {Appraisal, OpenValue, Players} from "../types.js" */
/** @import {BoardState} from "./state.js" */

/** @typedef {{values?: Appraisal[], rough?: Appraisal[], open?: Record<string, OpenValue>, beliefs?: Record<string, number[]>, error?: unknown, busy?: boolean}} Search */

/** A position that is only passed through is not searched. */
const SETTLE = 80;
/** Of the actions that only the solver has valued, the table shows so many. */
const MOST_ROWS = 16;

/** A new server's first search waits for the compiler, longer than one request does. @param {string} path @param {object} body @returns {Promise<unknown>} */
const patiently = (path, body, tries = 5) =>
  post(path, body).catch((error) =>
    error instanceof Refused && error.passing && tries > 1
      ? sleep(500).then(() => patiently(path, body, tries - 1))
      : Promise.reject(error),
  );

/** The searches that the position allows, one after the other. @param {BoardState} board @param {boolean} wanted @returns {Search} */
export function useSearch({ node, draft: { source, seat, pile } }, wanted) {
  const cache = useMemo(() => /** @type {Map<string, any>} */ (new Map()), [JSON.stringify(source)]);
  const [, setState] = useState({});
  const knows = (/** @type {number | null} */ one) =>
    gameOf(source.rules).reviews && node.known.includes(one ?? -1);
  const tried = node.phase === "playing" ? [] : node.children.slice(0, MOST_ROWS).map(actionOf);
  /** @type {[keyof Search, unknown, string, object][]} */
  const all = [
    ["rough", knows(node.turn) && node.legal.length > 1, "values", { tried, quick: true }],
    ["open", node.all_known, "open-values", {}],
    ["beliefs", knows(seat), "beliefs", { seat }],
    ["values", knows(node.turn), "values", { tried }],
  ];
  const searches = all
    .filter(([, possible]) => possible && wanted && node.prompt && pile === null)
    .map(([name, , path, more]) => ({ name, path, more, key: JSON.stringify([path, node.key, more]) }));
  const [failure, setFailure] = useState(/** @type {{key?: string, error?: unknown}} */ ({}));
  // Before the cards are drawn, so that the server works meanwhile.
  useLayoutEffect(() => {
    let current = true;
    (async () => {
      if (cache.size) await sleep(SETTLE);
      for (const { path, more, key } of searches) {
        if (current && !cache.has(key))
          cache.set(key, await patiently(`/api/board/${path}`, { source, line: node.line, ...more }));
        setState({});
      }
    })().catch((error) => setFailure({ key: node.key, error }));
    return () => {
      current = false;
      setFailure({});
    };
  }, [cache, searches.map(({ key }) => key).join()]);
  const error = failure.key === node.key ? failure.error : undefined;
  const busy = !error && searches.some(({ key }) => !cache.has(key));
  return { ...Object.fromEntries(searches.map(({ name, key }) => [name, cache.get(key)])), error, busy };
}

/** On each legal card, what playing it loses, or else its value with open cards. @param {BoardState} board @param {Search} search */
export function tagsOf({ node }, { rough, values = rough, open }) {
  /** @type {Record<string, string>} */
  const tags = {};
  const rated = values?.map(({ action, loss }) => [
    action,
    loss ? `−${figure(loss < 10 ? Math.max(0.1, Number(loss.toFixed(1))) : Math.round(loss))}` : "✓",
  ]);
  for (const [action, tag] of rated ??
    Object.entries(open ?? {}).map(([action, { value }]) => [action, `=${figure(value)}`])) {
    const card = node.prompt?.choices.find((choice) => choice.action === action)?.card;
    if (card) tags[card] ??= tag;
  }
  return tags;
}

/** @param {{board: BoardState, players: Players, search: Search}} props */
function Table({ board: { node, enter }, players, search: { rough, values = rough ?? [], open = {} } }) {
  const gain = (/** @type {string} */ action) =>
    open[action].value * (open[action].declarer === node.turn ? 1 : -1);
  const solved = Object.keys(open).sort((one, other) => gain(other) - gain(one));
  const actions = new Set([
    ...values.map(({ action }) => action),
    ...solved.slice(0, values.length ? 1 : MOST_ROWS),
  ]);
  const played = node.children.find((child) => child.played);
  /** @param {string} action */
  function row(action) {
    const [rated, exact] = [values.find((one) => one.action === action), open[action]];
    // An action that only picks cards, or a suit with them, is shortest as those.
    const { choices = [], fields = [] } = node.prompt ?? {};
    const choice = choices.find((one) => one.action === action);
    const pictured = choice ? choice.card && !choice.label : fields.some(({ shows }) => shows === "cards");
    const picture = (/** @type {string} */ word) =>
      word[1] ? html`<${Token} card=${word} />` : html`<${Sign} suit=${word} />:`;
    const cell = (/** @type {number | null | undefined} */ value, written = figure) =>
      html`<td>${typeof value === "number" && written(value)}</td>`;
    return html`<tr key=${action} class=${rated?.grade}>
      <th scope="row"><button type="button" data-value=${action} onClick=${() => enter(action)}>
        ${pictured ? action.split(" ").slice(1).map(picture) : told((rated ?? exact).words)}
        ${played && actionOf(played) === action && html`<small>${t("board.played")}</small>`}
      </button></th>
      ${values.length > 0 && [cell(rated?.loss), cell(rated?.expected), cell(rated?.chance, percent)]}
      ${
        solved.length > 0 &&
        html`<td class=${classes({ open: true, top: exact && gain(action) === gain(solved[0]) })}>
        ${exact && figure(exact.value)}${exact && exact.declarer !== (node.declarer ?? node.turn) && html`<small><bdi>${players.names[exact.declarer]}</bdi></small>`}
      </td>`
      }
    </tr>`;
  }
  const columns = [
    ...(values.length ? ["loss", "expected", "chance"] : []),
    ...(solved.length ? ["open"] : []),
  ];
  if (!actions.size) return null;
  return html`<table class="values">
    <thead><tr><td></td>${columns.map((name) => html`<th scope="col">${t(`board.column.${name}`)}</th>`)}</tr></thead>
    <tbody>${[...actions].map(row)}</tbody>
  </table>`;
}

/** @param {{board: BoardState, players: Players, search: Search}} props */
export function Values(props) {
  const { board, players, search } = props;
  const [best] = search.values ?? [];
  const { stakes } = gameOf(board.draft.source.rules);
  return html`${best && html`<p class="advice"><b>${t("hint.title")}: ${told(best.words)}.</b> ${[best.why, best.contrast].map((text) => text && `${told(text)} `)}</p>`}
    ${search.busy && !best && html`<p class="quiet" role="status">${t("hint.thinking")}</p>`}
    <${Table} ...${props} />
    <${Problem} error=${search.error} />
    ${
      (best || search.open) &&
      html`<details class="quiet">
      <summary>${t("board.columns")}</summary>
      ${best && html`<p>${t("board.columns.seat", { name: players.names[board.node.turn ?? 0] })}</p>`}
      ${search.open && html`<p>${t(stakes ? "board.columns.payment" : "board.columns.total")} ${board.node.phase !== "playing" && t("board.columns.bidding")}</p>`}
    </details>`
    }`;
}

/** @param {{board: BoardState, players: Players, beliefs: Record<string, number[]>}} props */
export function Beliefs({ board: { node, draft }, players, beliefs }) {
  const title = t("board.beliefs", { name: players.names[draft.seat] });
  const piles = [...node.hands, node.talon].map((cards) => cards.filter((card) => !beliefs[card]));
  const tags = Object.entries(beliefs).map(([card, chances]) => [
    card,
    percent(Math.max(...chances)).replace(/\s/, ""),
  ]);
  return html`<section class="panel stack beliefs">
    <h2>${title}</h2>
    <${Grid} label=${title} names=${players.names} piles=${piles} gone=${node.gone} beliefs=${beliefs} tags=${Object.fromEntries(tags)} />
    <div class="legend">${placeNames(players.names).map((name, place) => html`<p><i class="dot seat-${place}"></i><bdi>${name}</bdi></p>`)}</div>
    <p class="quiet">${t("board.beliefs.help")}</p>
  </section>`;
}
