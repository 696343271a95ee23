// The three ways to a recorded round on the board: one's own evening, a friend's link, and a file.

import { get, post, Refused, recordsOf } from "../api.js";
import { Board, playersIn } from "../board/board.js";
import { reviewLinks, reviewTitle } from "../pages/evenings.js";
import { FileField, Problem } from "../parts/fields.js";
import { Page, WaitingPage } from "../parts/page.js";
import { Sheet, Standings, winnerText } from "../parts/sheet.js";
import { go } from "../router.js";
import { lookAt } from "../table/page.js";
import { Recall } from "../table/recall.js";
import { html, useLoad, useState, useTask } from "../ui.js";
import { about, bySeat, playersOf, reasonText, t } from "../words.js";
import { ReplayButtons } from "./replay.js";
import { useSession } from "./session.js";

/** @import {Rules, UploadedEvening, UploadedRecord} from "../types.js" */

/** @param {string} table @param {number} number */
async function roundOf(table, number) {
  const snapshot = await lookAt(table);
  const record = (await recordsOf(table, snapshot.seat === null))[number - 1];
  if (!record) throw new Refused(404, { reason: "no_such_deal" });
  return { snapshot, record };
}

/** @param {{path: string[]}} props */
export function ReviewPage({ path: [table, number, step] }) {
  const load = useLoad(() => roundOf(table, Number(number)), []);
  if (!load.data) return html`<${WaitingPage} title=${t("review.title")} load=${load} />`;
  const { snapshot, record } = load.data;
  const chairs = [...snapshot.seats.keys()];
  const seating = chairs.filter((chair) => !record.sitting_out || chair !== record.evening?.dealer);
  const players = bySeat(playersOf(snapshot.seats, snapshot.seat), seating);
  return html`<${Recall} snapshot=${snapshot} /><${Board} source=${record} players=${players} at=${step ? Number(step) : undefined}>
    <a class="button primary" href="/t/${table}">${t("review.back")}</a>
    <a class="button" href="/#/evening/${table}">${t("result.all_rounds")}</a>
  <//>`;
}

/** A shared deal keeps its cards hidden until the friend has chosen between playing and looking. @param {{path: string[]}} props */
export function DealPage({ path: [id] }) {
  const load = useLoad(() => get(`/api/deals/${encodeURIComponent(id)}`), []);
  const [looking, look] = useState(false);
  if (!load.data) return html`<${WaitingPage} title=${t("deal.title")} load=${load} />`;
  const { record } = load.data;
  if (looking) return html`<${Board} source=${record} players=${playersIn(record)} />`;
  return html`<${Page} title=${t("deal.title")}>
    <p class="lead">${t("deal.intro")}</p>
    <div class="panel stack"><${ReplayButtons} record=${record} players=${playersIn(record)} /></div>
    <div class="buttons"><button type="button" onClick=${() => look(true)}>${t("deal.look")}</button></div>
  <//>`;
}

/** @param {UploadedRecord} read */
function describe({ record, result, settlement, over, error }) {
  if (error)
    return (
      (error.action === null ? "" : `${t("upload.action", { index: error.action })}: `) + reasonText(error)
    );
  if (!record || !result || !settlement) return t(over ? "event.passed_out" : "upload.unfinished");
  return about(playersIn(record), result.declarer, settlement.headline.key, settlement.headline.details);
}

/** @typedef {import("../types.js").Upload & {name: string}} Opened */

/** @param {{evening: UploadedEvening, rules: Rules}} props */
function FileEvening({ evening, rules }) {
  const players = playersIn(evening, [...evening.totals.keys()]);
  const { finished, places, sheet, rounds } = evening;
  return html`<section class="panel stack">
      <h2>${finished ? winnerText(players, places) : t("paper.progress", { written: sheet.length, rounds })}</h2>
      <${Standings} players=${players} ...${evening} />
    </section>
    <div class="panel"><${Sheet} players=${players} ...${evening} after=${reviewLinks("/#/upload", rules, places.length)} /></div>`;
}

/** @param {{records: UploadedRecord[]}} props */
const FileRounds = ({ records }) =>
  html`<ul class="panel rows">
    ${records.map(
      (read, index) => html`<li>
        <span class="grow"><b>${t("error.line", { line: read.line })}</b><small>${describe(read)}</small></span>
        ${read.record && html`<button type="button" onClick=${() => go(`/#/upload/${index + 1}`)}>${reviewTitle(read.record.rules)}</button>`}
      </li>`,
    )}
  </ul>`;

/** @param {{path: string[]}} props */
export function UploadPage({ path: [number] }) {
  const [file, setFile] = useSession("file", /** @type {Opened | null} */ (null));
  const task = useTask();
  /** @param {File} opened */
  function upload(opened) {
    setFile(null);
    return task.run(async () => setFile({ name: opened.name, ...(await post("/api/records", opened)) }));
  }
  const chosen = file?.records[Number(number) - 1]?.record;
  if (chosen) {
    return html`<${Board} source=${chosen} players=${playersIn(chosen, file.evening?.seatings[Number(number) - 1])}>
      <a class="button" href="/#/upload">${t("result.all_rounds")}</a>
    <//>`;
  }
  return html`<${Page} title=${t("upload.title")}>
    <div class="panel"><${FileField} label=${t("upload.help")} onFile=${upload} /></div>
    <${Problem} error=${task.error} />
    ${file && html`<p class="quiet file-name"><bdi>${file.name}</bdi></p>`}
    ${file?.evening ? html`<${FileEvening} evening=${file.evening} rules=${file.records[0].record?.rules} />` : file && html`<${FileRounds} records=${file.records} />`}
  <//>`;
}
