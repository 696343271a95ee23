// The three ways to a review: one's own evening, a friend's link, and a file.

import { get, post, Refused, recordsOf } from "../api.js";
import { Problem } from "../parts/fields.js";
import { Page, WaitingPage } from "../parts/page.js";
import { lookAt } from "../table/page.js";
import { html, SEATS, useLoad, useState, useTask } from "../ui.js";
import { about, companyOf, reasonText, t } from "../words.js";
import { ReplayButtons } from "./replay.js";
import { Review } from "./review.js";

/** @import {Company, Result, RoundRecord} from "../types.js" */

/** @param {RoundRecord} record @returns {Company} */
const companyIn = (record) => ({
  names: record.names ?? SEATS.map((seat) => t("game.seat", { number: seat + 1 })),
  me: null,
});

/** @param {string} table @param {number} number */
async function roundOf(table, number) {
  const snapshot = await lookAt(table);
  const record = (await recordsOf(table, snapshot.seat === null))[number - 1];
  if (!record) throw new Refused(404, { reason: "no_such_deal" });
  return { snapshot, record };
}

/** @param {{path: string[]}} props */
export function ReviewPage({ path: [table, number] }) {
  const load = useLoad(() => roundOf(table, Number(number)), []);
  if (!load.data) return html`<${WaitingPage} title=${t("review.title")} load=${load} />`;
  const { snapshot, record } = load.data;
  return html`<${Review} record=${record} company=${companyOf(snapshot.seats, snapshot.seat)}>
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
  if (looking) return html`<${Review} record=${record} company=${companyIn(record)} />`;
  return html`<${Page} title=${t("deal.title")}>
    <p class="lead">${t("deal.intro")}</p>
    <div class="panel stack"><${ReplayButtons} record=${record} company=${companyIn(record)} /></div>
    <div class="buttons"><button type="button" onClick=${() => look(true)}>${t("deal.look")}</button></div>
  <//>`;
}

/** @typedef {{line: number, record: RoundRecord, over: boolean, result: Result | null, error: {reason: string, action: number | null} | null}} Read */

/** @param {Read} read */
function describe({ record, result, over, error }) {
  if (error)
    return (
      (error.action === null ? "" : `${t("upload.action", { index: error.action })}: `) + reasonText(error)
    );
  if (!result) return t(over ? "event.passed_out" : "upload.unfinished");
  return about(companyIn(record), result.declarer, result.declarer_won ? "upload.won" : "upload.lost", {
    total: result.declarer_total,
  });
}

export function UploadPage() {
  const [records, setRecords] = useState(/** @type {Read[]} */ ([]));
  const [chosen, choose] = useState(/** @type {RoundRecord | null} */ (null));
  const task = useTask();
  /** @param {{currentTarget: HTMLInputElement}} event */
  function upload({ currentTarget: { files } }) {
    setRecords([]);
    if (files?.[0]) task.run(async () => setRecords((await post("/api/records", files[0])).records));
  }
  if (chosen) {
    return html`<${Review} record=${chosen} company=${companyIn(chosen)}>
      <button type="button" onClick=${() => choose(null)}>${t("result.all_rounds")}</button>
    <//>`;
  }
  return html`<${Page} title=${t("upload.title")}>
    <label class="panel field"><span>${t("upload.help")}</span><input type="file" onChange=${upload} /></label>
    <${Problem} error=${task.error} />
    ${
      records.length > 0 &&
      html`<ul class="panel rows">
        ${records.map(
          (read) => html`<li>
            <span class="grow"><b>${t("error.line", { line: read.line })}</b><small>${describe(read)}</small></span>
            ${read.record && html`<button type="button" onClick=${() => choose(read.record)}>${t("review.title")}</button>`}
          </li>`,
        )}
      </ul>`
    }
  <//>`;
}
