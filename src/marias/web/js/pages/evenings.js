import { gameOf, get, recordPath, send } from "../api.js";
import { Problem } from "../parts/fields.js";
import { Icon, IconButton } from "../parts/icon.js";
import { Page, Waiting, WaitingPage } from "../parts/page.js";
import { RatingChange } from "../parts/rating.js";
import { Sheet, Standings, winnerText } from "../parts/sheet.js";
import { Agreement } from "../table/lobby.js";
import { lookAt } from "../table/page.js";
import { Recall } from "../table/recall.js";
import { html, useLoad, useState, useTask } from "../ui.js";
import { date, list, playersOf, signed, t } from "../words.js";

/** @import {OwnEvening, Rules} from "../types.js" */

const PAGE = 20;

/** @param {OwnEvening} evening */
function standing({ practice, finished, places, totals, seat, rounds, rounds_played, rules }) {
  if (practice) return t("table.practice");
  if (!finished) return t("game.round_of", { number: rounds_played + 1, rounds });
  const total = gameOf(rules).stakes ? signed(totals[seat]) : t("game.points", { count: totals[seat] });
  return `${t("evenings.place", { place: places[seat] })} · ${total}`;
}

/** @param {{evenings: OwnEvening[], onRemove?: (table: string) => void}} props */
export const EveningList = ({ evenings, onRemove }) =>
  html`<ul class="rows">
    ${evenings.map((evening) => {
      const { table, seat, finished } = evening;
      const others = playersOf(evening.seats, seat).names.filter((_, other) => other !== seat);
      return html`<li key=${table}>
        <a href=${finished ? `/#/evening/${table}` : `/t/${table}`}>
          <span class="grow"><b>${standing(evening)}</b><small>${t(`option.game.${gameOf(evening.rules).game}`)} · ${list(others)} · ${date(evening.updated)}</small>
            ${evening.finish_by && html`<small>${t("rating.open", { date: date(evening.finish_by) })}</small>`}</span>
          ${!finished && html`<span class="pill">${t("evenings.resume")}</span>`}
        </a>
        ${onRemove && !finished && evening.rounds_played > 0 && html`<a class="icon-button" href="/#/evening/${table}" aria-label=${t("result.all_rounds")} title=${t("result.all_rounds")}><${Icon} name="sheet" /></a>`}
        ${onRemove && html`<${IconButton} icon="bin" label=${t("evenings.remove")} onClick=${() => onRemove(table)} />`}
      </li>`;
    })}
  </ul>`;

export function EveningsPage() {
  const [offset, setOffset] = useState(0);
  /** @type {() => Promise<{evenings: OwnEvening[], more: boolean}>} */
  const page = () => get(`/api/evenings?offset=${offset}&limit=${PAGE}`);
  const load = useLoad(page, [offset]);
  const task = useTask();
  /** @param {string} table */
  const remove = (table) =>
    confirm(t("evenings.remove_question")) &&
    task.run(() => send("DELETE", `/api/evenings/${table}`).then(load.retry));
  const { data } = load;
  return html`<${Page} title=${t("evenings.title")}>
    ${!data && html`<${Waiting} load=${load} />`}
    ${data && html`<div class="panel">${data.evenings.length ? html`<${EveningList} evenings=${data.evenings} onRemove=${remove} />` : t("evenings.none")}</div>`}
    <${Problem} error=${task.error} />
    <div class="buttons">
      ${offset > 0 && html`<button type="button" onClick=${() => setOffset(offset - PAGE)}>${t("evenings.newer")}</button>`}
      ${data?.more && html`<button type="button" onClick=${() => setOffset(offset + PAGE)}>${t("evenings.older")}</button>`}
      <a class="button" href="/#/upload">${t("upload.title")}</a>
    </div>
  <//>`;
}

/** A round of a game without reviews can still be stepped through. @param {Rules} rules */
export const reviewTitle = (rules) => t(gameOf(rules).reviews ? "review.title" : "review.step_through");

/**
 * For the end of a sheet's rows. Four names, or the longer title, leave room only for an icon.
 * @param {string} address to which the round's number is added @param {Rules} rules @param {number} chairs
 */
export const reviewLinks = (address, rules, chairs) => (/** @type {number} */ index) => {
  const link = {
    href: `${address}/${index + 1}`,
    "aria-label": `${reviewTitle(rules)}: ${t("game.round")} ${index + 1}`,
  };
  return chairs === 3 && gameOf(rules).reviews
    ? html`<a ...${link}>${reviewTitle(rules)}</a>`
    : html`<a ...${link} class="icon-button" title=${reviewTitle(rules)}><${Icon} name="eye" /></a>`;
};

/** @param {{path: string[]}} props */
export function EveningPage({ path: [table] }) {
  const load = useLoad(() => lookAt(table), []);
  const snapshot = load.data;
  if (!snapshot) return html`<${WaitingPage} title=${t("game.sheet")} load=${load} />`;
  const players = playersOf(snapshot.seats, snapshot.seat);
  const { rules, stake, practice, sealed } = snapshot.options;
  const canChallenge = snapshot.finished && snapshot.seat !== null && !practice && !sealed;
  return html`<${Recall} snapshot=${snapshot} /><${Page} title=${snapshot.finished ? winnerText(players, snapshot.places) : t("game.sheet")}>
    <div class="panel stack"><${Standings} players=${players} ...${snapshot} stake=${stake} /><${RatingChange} table=${table} /></div>
    <div class="panel stack"><${Sheet} players=${players} ...${snapshot} stake=${stake} after=${reviewLinks(`/#/review/${table}`, rules, snapshot.seats.length)} /><${Agreement} snapshot=${snapshot} /></div>
    <div class="buttons">
      <a class="button primary" href="/t/${table}">${t(snapshot.finished ? "review.back" : "evenings.resume")}</a>
      <a class="button" download="marias.jsonl" href=${recordPath(table, snapshot.seat === null)}>
        <${Icon} name="download" />${t("evenings.download")}
      </a>
      ${canChallenge && html`<a class="button" href="/#/challenge/new/${table}">${t("challenge.offer")}</a>`}
    </div>
  <//>`;
}
