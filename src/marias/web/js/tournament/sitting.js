// A sitting: the organiser's next step, this player's own table, and all the tables.

import { Dialog } from "../parts/dialog.js";
import { Action, Choice } from "../parts/fields.js";
import { classes, html, useState } from "../ui.js";
import { list, t } from "../words.js";
import { latestNumber, namesAt, pagePath, seatsIn } from "./live.js";
import { amount, useSearch } from "./parts.js";
import { TotalsForm } from "./sheet.js";

/** @import {SittingTableView} from "../types.js" */
/** @import {Live} from "./live.js" */

const STEP_SECONDS = 300;

/** @param {{live: Live}} props */
function Controls({ live: { view, ask, now } }) {
  const number = latestNumber(view);
  const sitting = view.sittings[number];
  const step =
    (/** @type {string} */ name, at = number) =>
    () =>
      ask("POST", `sittings/${at}/${name}`);
  if (view.finished)
    return html`<a class="button primary" href=${pagePath(view, "standings")}>${t("tournament.final_standings")}</a>`;
  if (!sitting || sitting.closed)
    return html`<${Action} key="draw" primary run=${step("draw", number + 1)}>${t("tournament.draw", { number: number + 1 })}<//>`;
  if (!sitting.ends) {
    const seats = seatsIn(view, number);
    const waiting = Object.entries(view.entrants).filter(
      ([entrant, { present }]) => present && !seats.has(Number(entrant)),
    );
    return html`<${Action} key="start" primary run=${step("start")}>${t("tournament.start", { minutes: view.terms.minutes })}<//>
      <${Action} key="redraw" run=${step("draw")} question=${t("tournament.redraw_question")}>${t("tournament.redraw")}<//>
      ${waiting.length > 0 && html`<p class="problem">${t("tournament.unseated", { names: list(waiting.map(([, { name }]) => name)) })}</p>`}`;
  }
  const left = () => Math.max(0, Math.round((sitting.ends ?? 0) - now()));
  const clock = (/** @type {number} */ seconds, stop = false) =>
    ask("PUT", `sittings/${number}/clock`, { seconds: Math.max(0, seconds), stop });
  const tables = Object.values(sitting.tables);
  const done = tables.filter(({ final }) => final).length;
  return html`<${Action} key="close" primary=${done === tables.length} run=${step("close")}
      question=${done < tables.length && t("tournament.close_question")}>${t("tournament.close")}<//>
    <${Action} run=${() => clock(left() + STEP_SECONDS)}>${t("tournament.more_time")}<//>
    <${Action} run=${() => clock(0)} question=${t("tournament.call_time_question")}>${t("tournament.call_time")}<//>
    ${
      tables.some(({ online, final }) => online && !final) &&
      !sitting.stopped &&
      html`<${Action} run=${() => clock(0, true)} question=${t("tournament.stop_question")}>${t("tournament.stop")}<//>`
    }
    <p class="quiet" role="status">${t("tournament.results_in", { done, tables: tables.length })}</p>`;
}

/** @param {{live: Live, entrant: number}} props */
function OwnTable({ live: { view }, entrant }) {
  const number = latestNumber(view);
  const sitting = view.sittings[number];
  const seat = sitting?.closed ? undefined : seatsIn(view, number).get(entrant);
  const { name, present } = view.entrants[entrant] ?? {};
  const standing = Object.values(view.standings).some(({ place }) => place > 1) && view.standings[entrant];
  const opened = seat?.table.live;
  const playing = seat && sitting.ends && !seat.table.final;
  return html`<section class="panel stack own-table">
    <p>${t("tournament.you_are", { name })} ${standing && t("tournament.your_place", { place: standing.place, total: amount(standing.total) })}</p>
    ${
      seat
        ? html`<h2>${t("tournament.table", { number: seat.number })}</h2>
          <p>${t("tournament.with", { names: list(namesAt(view, seat.table).filter((other) => other !== name)) })}</p>`
        : !view.finished && html`<p>${t(present ? "tournament.await_draw" : "tournament.you_left")}</p>`
    }
    ${playing && html`<a class="button primary big" href=${opened ? `/t/${opened}` : pagePath(view, "table", number, seat.number)}>${t(opened ? "tournament.to_table" : "tournament.to_sheet")}</a>`}
    ${seat?.table.final && html`<p role="status">${t("tournament.result_is_in")}</p>`}
  </section>`;
}

/** @param {{live: Live, sitting: number, number: string, table: SittingTableView, onEnter: () => void}} props */
function TableCard({ live: { view, organiser, entrant }, sitting, number, table, onEnter }) {
  const { ends, duplicate } = view.sittings[sitting];
  const corrected = view.corrections.some((one) => one.sitting === sitting && one.table === Number(number));
  const marks = [
    table.online && t(duplicate ? "tournament.mark.duplicate" : "tournament.mark.online"),
    table.rounds > 0 && t("option.round_count", { count: table.rounds }),
    table.final && t("tournament.mark.final"),
    corrected && t("tournament.mark.corrected"),
  ];
  const title = t("tournament.table", { number });
  return html`<li class=${classes({ panel: true, final: table.final })} data-table=${number}>
    <div class="title-row">
      <h3>${ends ? html`<a href=${pagePath(view, "table", sitting, number)}>${title}</a>` : title}</h3>
      ${organiser && ends && html`<button type="button" onClick=${onEnter}>${t(table.final || table.online ? "tournament.correct" : "tournament.enter")}</button>`}
    </div>
    <ol>
      ${table.entrants.map(
        (one, chair) =>
          html`<li class=${one === entrant ? "own" : ""}><bdi>${view.entrants[one].name}</bdi><b>${amount(table.scores?.[chair])}</b></li>`,
      )}
    </ol>
    <small>${marks.filter(Boolean).join(" · ")}</small>
  </li>`;
}

/** @param {{live: Live}} props */
export function Sitting({ live }) {
  const { view, organiser, entrant } = live;
  const latest = latestNumber(view);
  const [picked, pick] = useState({ latest, sitting: latest });
  const sitting = picked.latest === latest ? picked.sitting : latest;
  const [entering, enter] = useState("");
  const { field, matches } = useSearch(view);
  const tables = Object.entries(view.sittings[sitting]?.tables ?? {});
  return html`${entrant && html`<${OwnTable} live=${live} entrant=${entrant} />`}
    ${
      organiser &&
      html`<div class="panel buttons">
        <${Controls} live=${live} />
      </div>
      <div class="buttons">
        ${latest > 0 && html`<a class="button" href=${pagePath(view, "plan", sitting)}>${t("tournament.plan")}</a>`}
        <a class="button" target="_blank" href=${pagePath(view, "projector")} onClick=${(/** @type {Event} */ event) => event.stopPropagation()}>${t("tournament.projector")}</a>
      </div>`
    }
    ${
      latest > 1 &&
      html`<${Choice} label=${t("tournament.sittings")} value=${sitting} options=${Object.keys(view.sittings).map((n) => [Number(n), n])}
        onChange=${(/** @type {number} */ sitting) => pick({ latest, sitting })} />`
    }
    ${latest ? field : !entrant && html`<p class="quiet">${t("tournament.not_drawn")}</p>`}
    <ul class="sitting-tables">
      ${tables
        .filter(([number, table]) => [`${number}`, ...namesAt(view, table)].some(matches))
        .map(
          ([number, table]) =>
            html`<${TableCard} key=${number} live=${live} sitting=${sitting} number=${number} table=${table} onEnter=${() => enter(number)} />`,
        )}
    </ul>
    ${
      entering &&
      html`<${Dialog} title=${t("tournament.table", { number: entering })} onClose=${() => enter("")}>
        <${TotalsForm} live=${live} sitting=${sitting} number=${entering} onDone=${() => enter("")} />
      <//>`
    }`;
}
