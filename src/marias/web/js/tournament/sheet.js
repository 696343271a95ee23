// One table's result: its paper sheet, round by round, or only its totals.

import { get, server } from "../api.js";
import { Dialog } from "../parts/dialog.js";
import { Action, Field, Form, Problem } from "../parts/fields.js";
import { IconButton } from "../parts/icon.js";
import { Waiting } from "../parts/page.js";
import { Sheet } from "../parts/sheet.js";
import { Correction, NextLine } from "../study/paper.js";
import { sumsOf } from "../study/paperforms.js";
import { html, useLayoutEffect, useLoad, useRef, useState, useTask } from "../ui.js";
import { t } from "../words.js";
import { apiPath, namesAt } from "./live.js";
import { amount } from "./parts.js";
import { Corrections } from "./standings.js";

/** @import {Paper, Sums} from "../study/paper.js" */
/** @import {Live} from "./live.js" */
/** @typedef {{live: Live, sitting: number, number: string}} Place */

/** With a comma or a point. No separator of thousands, since 1.234 could be either. @param {string} typed */
function numberIn(typed) {
  const plain = typed.replace(/\s/g, "").replace(/^[−–]/, "-").replace(",", ".");
  return /^[-+]?\d+(\.\d\d?)?$/.test(plain) ? Number(plain) : Number.NaN;
}

/** @param {Place & {onDone: () => void}} props */
export function TotalsForm({ live: { view, ask, organiser }, sitting, number, onDone }) {
  const table = view.sittings[sitting].tables[number];
  const names = namesAt(view, table);
  const [typed, setTyped] = useState(
    names.map((_, chair) => amount(table.scores?.[chair]).replace(/[^\d−]+(?=\d{3})/g, "")),
  );
  const [note, setNote] = useState("");
  const task = useTask();
  const first = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => first.current?.querySelector("input")?.focus(), []);
  // What is entered for this table meanwhile is refused once, and can then be overwritten.
  const seen = useRef(table.version);
  const sent = useRef(typed);
  const [unread, setUnread] = useState("");
  const totals = typed.map(numberIn);
  async function submit() {
    const name = names.find((_, chair) => Number.isNaN(totals[chair]));
    setUnread(name ? t("tournament.no_number", { name }) : "");
    if (name) return;
    sent.current = typed;
    const version = seen.current;
    seen.current = table.version;
    await ask("PUT", `sittings/${sitting}/tables/${number}/sheet`, { version, totals, note });
    onDone();
  }
  /** A phone's number keys have no minus. @param {number} chair */
  const flip = (chair) =>
    setTyped(typed.with(chair, /^[-−]/.test(typed[chair]) ? typed[chair].slice(1) : `−${typed[chair]}`));
  const sum = Math.round(totals.reduce((all, total) => all + 100 * (total || 0), 0)) / 100;
  return html`<${Form} onSubmit=${() => task.run(submit)}>
    <div class="stack" ref=${first}>
      ${names.map(
        (name, chair) => html`<div class="total-field">
          <${Field} label=${name} inputmode="decimal" autocomplete="off" required value=${typed[chair]}
            onInput=${(/** @type {string} */ text) => setTyped(typed.with(chair, text))} />
          <button type="button" tabindex="-1" aria-label=${t("tournament.flip", { name })} onClick=${() => flip(chair)}>+/−</button>
        </div>`,
      )}
    </div>
    ${view.sums_to_zero && sum !== 0 && html`<p role="status">${t("tournament.sum", { sum: amount(sum) })}</p>`}
    ${organiser && (table.scores || table.online) && html`<${Field} label=${t("tournament.note")} maxLength="200" value=${note} onInput=${setNote} />`}
    <${Problem} error=${sent.current === typed && task.error} text=${unread || undefined} />
    <button type="submit" class="primary">${t(organiser ? "paper.save" : "tournament.hand_in")}</button>
  <//>`;
}

/** @param {Place & {writable: boolean, onTotals: () => void}} props */
function TableSheet({ live: { view, ask, organiser }, sitting, number, writable, onTotals }) {
  const table = view.sittings[sitting].tables[number];
  const path = `sittings/${sitting}/tables/${number}/sheet`;
  const names = namesAt(view, table);
  /** @returns {Promise<{version: number, paper: Paper, sums: Sums}>} */
  async function read() {
    const { version, sheet } = await get(`${apiPath(view.id)}/${path}`);
    const paper = {
      ...view.terms.rules,
      ...sheet,
      names,
      rounds: server.limits.rounds,
      stake: view.terms.stake,
    };
    return { version, paper, sums: await sumsOf(paper) };
  }
  const load = useLoad(read, [table.version]);
  // A correction stays with the sheet that it was opened on, whatever another phone writes meanwhile.
  const [editing, edit] = useState(
    /** @type {Awaited<ReturnType<typeof read>> & {index: number} | null} */ (null),
  );
  if (!load.data) return html`<${Waiting} load=${load} />`;
  const kept = load.data;
  const { paper, sums } = kept;
  /** @param {Paper} written */
  const write = ({ first_dealer, lines }, hand_in = table.final, { version } = editing ?? kept) =>
    ask("PUT", path, { version, sheet: { first_dealer, lines }, hand_in }).then(() => edit(null));
  /** @param {number} index */
  const pencil = (index) =>
    html`<${IconButton} icon="pencil" label=${t("paper.correct", { number: index + 1 })} onClick=${() => edit({ ...kept, index })} />`;
  const written = paper.lines.length;
  const draft = `${view.id}/${sitting}/${number}/${written}`;
  const open = writable && !table.final;
  return html`${open && !written && html`<button type="button" onClick=${onTotals}>${t("tournament.only_totals")}</button>`}
    ${(open || (organiser && written > 0)) && html`<${NextLine} key=${draft} id=${draft} title=${`${t("game.round")} ${written + 1}`} paper=${paper} sums=${sums} onWrite=${write} />`}
    ${
      written > 0 &&
      html`<div class="panel stack">
        <${Sheet} players=${{ names, me: null }} sheet=${sums.lines} totals=${sums.totals} stake=${paper.stake} after=${writable && pencil} />
        ${open && html`<${Action} run=${() => write(paper, true)} question=${t("tournament.hand_in_question")}>${t("tournament.hand_in")}<//>`}
      </div>`
    }
    ${
      editing &&
      html`<${Dialog} title=${t("paper.correct", { number: editing.index + 1 })} onClose=${() => edit(null)}>
        <${Correction} ...${editing} onWrite=${write} onClose=${() => edit(null)} />
      <//>`
    }`;
}

/** @param {{live: Live, path: string[]}} props */
export function TableResult({ live, path: [at, number] }) {
  const { view, organiser, entrant } = live;
  const [totals, showTotals] = useState(false);
  const sitting = Number(at);
  const table = view.sittings[sitting]?.ends && view.sittings[sitting].tables[number];
  if (!table) return html`<${Problem} text=${t("reason.not_running")} />`;
  const place = { live, sitting, number };
  const sitsHere = table.entrants.includes(entrant ?? 0);
  const { duplicate, closed } = view.sittings[sitting];
  const title = `${t("tournament.sitting", { number: sitting })} · ${t("tournament.table", { number })}`;
  return html`<h2>${title}</h2>
    ${
      (table.final || table.online || !(sitsHere || organiser)) &&
      html`<section class="panel stack">
        <ol class="places">${namesAt(view, table).map((name, chair) => html`<li><bdi>${name}</bdi><b>${amount(table.scores?.[chair])}</b></li>`)}</ol>
        ${table.final && html`<p role="status">${t("tournament.result_is_in")}</p>`}
        ${table.live && (sitsHere || !duplicate) && !closed && html`<a class="button" href="/t/${table.live}">${t(sitsHere ? "tournament.to_table" : "lobby.watch")}</a>`}
        ${organiser && html`<button type="button" onClick=${() => showTotals(true)}>${t("tournament.correct")}</button>`}
      </section>`
    }
    ${!table.online && html`<${TableSheet} ...${place} writable=${organiser || (sitsHere && !table.final)} onTotals=${() => showTotals(true)} />`}
    <${Corrections} view=${view} corrections=${view.corrections.filter((one) => one.sitting === sitting && one.table === Number(number))} />
    ${totals && html`<${Dialog} title=${title} onClose=${() => showTotals(false)}><${TotalsForm} ...${place} onDone=${() => showTotals(false)} /><//>`}`;
}
