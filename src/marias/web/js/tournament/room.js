// What the whole room reads: the projector's page, and the printed seating plan.

import { IconButton } from "../parts/icon.js";
import { useTitle } from "../parts/page.js";
import { go } from "../router.js";
import { html, useEffect, useState } from "../ui.js";
import { t } from "../words.js";
import { latestNumber, namesAt, pagePath, seatsIn } from "./live.js";
import { alphabetical, amount, InvitationCode, Stage } from "./parts.js";
import { ranked, scoringText } from "./standings.js";

/** @import {TournamentView} from "../types.js" */
/** @import {Live} from "./live.js" */

const ROWS = 15;
const PAGE_MILLISECONDS = 10_000;

/** Each seated player's table, by name. @param {TournamentView} view @param {number | string} sitting */
function whoSitsWhere(view, sitting) {
  const seats = seatsIn(view, sitting);
  return alphabetical(view).flatMap(({ number, name }) => {
    const seat = seats.get(number);
    return seat ? [{ name, value: t("tournament.table", { number: seat.number }) }] : [];
  });
}

/** The players at first, the seating after a draw, and else the standings. @param {{live: Live}} props */
export function Projector({ live }) {
  const { view, organiser, online } = live;
  useTitle(view.terms.name);
  const [turns, turn] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => turn(turns + 1), PAGE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [turns]);
  const [shape, setShape] = useState(innerWidth / innerHeight);
  useEffect(() => {
    const measure = () => setShape(innerWidth / innerHeight);
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  const latest = latestNumber(view);
  const started = view.sittings[latest]?.ends;
  /** @type {{name: string, place?: number, value?: string}[]} */
  const rows = started
    ? ranked(view).map((row) => ({ ...row, value: amount(row.total) }))
    : latest
      ? whoSitsWhere(view, latest)
      : alphabetical(view);
  const inviting = organiser && !view.sittings[1]?.ends;
  const fitting = Math.max(1, Math.min(3, Math.floor(2 * shape)) - Number(inviting));
  const pages = Math.ceil(rows.length / (ROWS * fitting)) || 1;
  const page = turns % pages;
  const shown = rows.slice(page * ROWS * fitting, (page + 1) * ROWS * fitting);
  const columns = Math.min(fitting, Math.ceil(rows.length / ROWS)) || 1;
  const grid = { "--columns": columns, "--rows": Math.min(ROWS, Math.ceil(rows.length / columns)) || 1 };
  return html`<main class="projector">
    <header class="title-row"><h1><bdi>${view.terms.name}</bdi></h1><${Stage} live=${live} /></header>
    <div class="showing">
      <ol style=${grid}>
        ${shown.map(({ place, name, value }) => html`<li>${place && html`<span class="rank">${place}</span>`}<bdi>${name}</bdi><b>${value}</b></li>`)}
      </ol>
      ${inviting && html`<figure><${InvitationCode} live=${live} /><figcaption>${t("tournament.scan")}</figcaption></figure>`}
    </div>
    <footer>
      <p class="grow">${online ? started && scoringText(view) : html`<b role="alert">${t("tournament.offline")}</b>`}</p>
      ${pages > 1 && html`<span>${page + 1}/${pages}</span><${IconButton} icon="next" label=${t("tournament.next_page")} onClick=${() => turn(turns + 1)} />`}
      <${IconButton} icon="close" label=${t("ui.close")} onClick=${() => go(pagePath(view))} />
    </footer>
  </main>`;
}

/** A list for the wall, and a slip for each table's totals. @param {{live: Live, path: string[]}} props */
export function PrintedPlan({ live: { view }, path: [sitting] }) {
  const tables = Object.entries(view.sittings[sitting]?.tables ?? {});
  const title = t("tournament.sitting", { number: sitting });
  return html`<div class="buttons"><button type="button" class="primary" onClick=${() => print()}>${t("tournament.print")}</button></div>
    <section class="panel stack printed">
      <h2>${title}</h2>
      <ul class="wall-list">${whoSitsWhere(view, sitting).map(({ name, value }) => html`<li><bdi>${name}</bdi><b>${value}</b></li>`)}</ul>
    </section>
    <ul class="sitting-tables slips">
      ${tables.map(
        ([number, table]) => html`<li class="panel">
          <h3>${title} · ${t("tournament.table", { number })}</h3>
          <ol>${namesAt(view, table).map((name) => html`<li><bdi>${name}</bdi></li>`)}</ol>
          <small>${table.online ? t("tournament.mark.online") : t(view.sums_to_zero ? "tournament.slip.zero" : "tournament.slip")}</small>
        </li>`,
      )}
    </ul>`;
}
