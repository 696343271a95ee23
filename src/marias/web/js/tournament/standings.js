import { get } from "../api.js";
import { Icon } from "../parts/icon.js";
import { Waiting } from "../parts/page.js";
import { html, useLoad } from "../ui.js";
import { date, language, t } from "../words.js";
import { apiPath, namesAt, pagePath, seatsIn } from "./live.js";
import { amount } from "./parts.js";

/** @import {Children, Correction, Season as SeasonView, TournamentView} from "../types.js" */
/** @import {Live} from "./live.js" */

/** The leader first. @param {TournamentView} view */
export const ranked = (view) =>
  Object.entries(view.standings)
    .map(([number, standing]) => ({ number: Number(number), ...view.entrants[number], ...standing }))
    .sort((a, b) => a.place - b.place);

/** How the places come about. @param {TournamentView} view */
export const scoringText = ({ terms }) =>
  t(terms.drop_extremes ? "tournament.scoring.dropping" : "tournament.scoring");

/**
 * On a phone, a row's parts go under its name.
 * @param {{columns: string[], rows: {place: number, name: string, total: number, parts: Children[], own?: boolean, note?: string | false}[]}} props
 */
const Ranking = ({ columns, rows }) =>
  html`<table class="ranking">
    <thead>
      <tr>
        <th scope="col"><span class="unseen">${t("game.place")}</span></th>
        <th scope="col">${t("tournament.name")}</th>
        ${columns.map((column, index) => html`<th scope="col" class="part" title=${column}>${index + 1}</th>`)}
        <th scope="col">${t("game.total")}</th>
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ({ place, name, total, parts, own, note }) => html`<tr class=${own ? "own" : ""}>
          <td>${place}</td>
          <th scope="row"><bdi>${name}</bdi>${note && html`<small>${note}</small>`}<small class="parts">${parts.map((part) => html`<span>${part}</span>`)}</small></th>
          ${parts.map((part) => html`<td class="part">${part}</td>`)}
          <td><b>${amount(total)}</b></td>
        </tr>`,
      )}
    </tbody>
  </table>`;

/** @param {{view: TournamentView, file: string}} props */
const Download = ({ view, file }) =>
  html`<a class="button" download href="${apiPath(view.id)}/${file}.csv?language=${language}"><${Icon} name="download" />${t("paper.export")}</a>`;

/** @param {{view: TournamentView, corrections: Correction[]}} props */
export const Corrections = ({ view, corrections }) =>
  corrections.length > 0 &&
  html`<section class="panel stack corrections">
    <h2>${t("tournament.corrections")}</h2>
    ${corrections.map(
      ({ sitting, table, before, after, note, made }) => html`<div>
        <h3>${t("tournament.sitting", { number: sitting })} · ${t("tournament.table", { number: table })}</h3>
        <small>${date(1000 * made)}${note && html` · <bdi>${note}</bdi>`}</small>
        ${namesAt(view, view.sittings[sitting].tables[table]).map(
          (name, chair) =>
            html`<p><bdi>${name}</bdi>: ${amount(before?.[chair])} → <b>${amount(after?.[chair])}</b></p>`,
        )}
      </div>`,
    )}
  </section>`;

/** @param {{live: Live}} props */
export function Standings({ live: { view, entrant } }) {
  const sittings = Object.keys(view.sittings)
    .map(Number)
    .filter((number) => view.sittings[number].ends);
  const seats = sittings.map((number) => seatsIn(view, number));
  const rows = ranked(view).map((row) => ({
    ...row,
    own: row.number === entrant,
    note: !row.present && t("tournament.mark.left"),
    parts: sittings.map((sitting, index) => {
      const seat = seats[index].get(row.number);
      const corrected = view.corrections.some(
        (one) => one.sitting === sitting && `${one.table}` === seat?.number,
      );
      const score = seat ? `${amount(seat.score) || "…"}${corrected ? "*" : ""}` : "–";
      return row.dropped.includes(sitting) ? `(${score})` : score;
    }),
  }));
  return html`<section class="panel stack">
      ${rows.length ? html`<${Ranking} columns=${sittings.map((number) => t("tournament.sitting", { number }))} rows=${rows} />` : html`<p>${t("tournament.no_standings")}</p>`}
      <small>${scoringText(view)} ${sittings.some((number) => view.sittings[number].duplicate) && t("tournament.scoring.duplicate")}
        ${view.corrections.length > 0 && ` * ${t("tournament.mark.corrected")}`}</small>
    </section>
    <div class="buttons">
      <${Download} view=${view} file="standings" />
      <a class="button" href=${pagePath(view, "projector")}>${t("tournament.projector")}</a>
      ${view.terms.season && html`<a class="button" href=${pagePath(view, "season")}>${t("tournament.season")}</a>`}
    </div>
    <${Corrections} view=${view} corrections=${view.corrections} />`;
}

/** @param {{live: Live}} props */
export function Season({ live: { view } }) {
  /** @type {() => Promise<SeasonView>} */
  const season = () => get(`${apiPath(view.id)}/season`);
  const load = useLoad(season, [view.finished && view.revision]);
  if (!load.data) return html`<${Waiting} load=${load} />`;
  const { name, tournaments, standings } = load.data;
  const rows = standings.map((row) => ({ ...row, parts: row.points.map((points) => points ?? "–") }));
  return html`<section class="panel stack">
      <h2>${t("tournament.season")}: <bdi>${name}</bdi></h2>
      ${rows.length > 0 && html`<${Ranking} columns=${Object.values(tournaments)} rows=${rows} />`}
      <small>${t("tournament.scoring.season")}</small>
      <ol>${Object.entries(tournaments).map(([id, title], index) => html`<li>${index + 1}. <a href="/#/tournament/${id}/standings"><bdi>${title}</bdi></a></li>`)}</ol>
    </section>
    <div class="buttons"><${Download} view=${view} file="season" /></div>`;
}
