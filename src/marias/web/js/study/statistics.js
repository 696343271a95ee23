// The address holds what is shown: /#/statistics/GAME/PERIOD, and /GROUPING/VALUE for the rounds behind a figure.

import { post } from "../api.js";
import { Chart } from "../parts/chart.js";
import { Choice } from "../parts/fields.js";
import { Page, WaitingPage } from "../parts/page.js";
import { go } from "../router.js";
import { html, sleep, useLoad, useRef, useState } from "../ui.js";
import { date, figure, language, percent, signed, t } from "../words.js";

/** @import {Children, PastRound, Statistics} from "../types.js" */

/** In days. @type {Record<string, number>} */
const PERIODS = { week: 7, month: 30, all: Infinity };
const PHASES =
  "bidding choosing declaring discarding offering answering announcing doubling early middle late";
const LISTED = 50;

/** Games and scorings count in different units, so their figures are never mixed. @param {PastRound} round */
const kindOf = ({ game, scoring }) => `${game}-${scoring}`;

/** In the reader's time zone, as 2026-01-31. @param {PastRound} round */
const dayOf = ({ ended }) => new Date(ended).toLocaleDateString("sv");

/** @type {Record<string, {has: (round: PastRound, value: string) => unknown, name: (value: string) => string}>} */
const GROUPINGS = {
  date: {
    has: (round, value) => dayOf(round).startsWith(value),
    name: (value) =>
      value.length > 7
        ? new Date(`${value}T12:00`).toLocaleDateString(language, { month: "short", day: "numeric" })
        : new Date(`${value}-01T12:00`).toLocaleDateString(language, { month: "short", year: "numeric" }),
  },
  role: { has: ({ role }, value) => role === value, name: (value) => t(`statistics.${value}`) },
  contract: {
    has: ({ role, contract }, value) => `${role}-${contract}` === value,
    name: (value) => t(`part.${value.replace(/^\w+-/, "")}`),
  },
  phase: { has: ({ phases }, value) => phases?.[value], name: (value) => t(`statistics.phase.${value}`) },
};

/** @param {PastRound[]} rounds @param {(round: PastRound) => number | null} value null leaves a round out */
function mean(rounds, value) {
  const values = rounds.map(value).filter((one) => one !== null);
  return values.length ? values.reduce((sum, one) => sum + one) / values.length : null;
}

/** @param {number | null} value @param {(value: number) => string} write */
const written = (value, write = figure) => (value === null ? "–" : write(value));

/** @param {PastRound} round */
const roundLink = ({ table, number }) => `/#/review/${table}/${number}`;

/** @param {{role: string, rounds: PastRound[], base: string}} props */
function Wins({ role, rounds, base }) {
  const own = rounds.filter((round) => round.role === role);
  const won = own.filter((round) => round.won).length;
  return html`<section class="panel wins-as">
    <svg viewBox="0 0 40 40" aria-hidden="true">
      <circle cx="20" cy="20" r="16" />
      ${won > 0 && html`<circle class="share" cx="20" cy="20" r="16" pathLength=${own.length} stroke-dasharray="${won} ${own.length}" transform="rotate(-90 20 20)" />`}
      <text x="20" y="22.5">${own.length ? percent(won / own.length) : "–"}</text>
    </svg>
    <div><h2>${t(`statistics.${role}`)}</h2>${own.length > 0 && html`<a href="${base}/role/${role}">${t("statistics.won", { won, rounds: own.length })}</a>`}</div>
  </section>`;
}

/** @param {{rounds: PastRound[], unit: string}} props */
function GivenAway({ rounds, unit }) {
  const reviewed = rounds.filter((round) => round.given_away !== null).slice(-LISTED);
  const level = mean(reviewed, (round) => round.given_away);
  if (level === null) return null;
  const title = t(`statistics.given_away.${unit}`);
  return html`<section class="panel stack">
    <h2>${title}</h2>
    <p class="quiet">${t("statistics.help")} (${t("statistics.mean", { points: level })})</p>
    <${Chart} label=${title} lines=${[{ values: reviewed.map((round) => round.given_away), tone: "plain" }]} level=${level}
      onPick=${(/** @type {number} */ step) => reviewed[step] && go(roundLink(reviewed[step]))}
      stepName=${(/** @type {number} */ step) => step + 1} />
  </section>`;
}

/** @param {{title: string, columns: string[], rows: {name: string, href: string, cells: Children[]}[]}} props */
const Figures = ({ title, columns, rows }) =>
  rows.length > 0 &&
  html`<section class="panel figures">
    <h2>${title}</h2>
    <table>
      <thead><tr><td></td>${columns.map((column) => html`<th scope="col">${t(`statistics.column.${column}`)}</th>`)}</tr></thead>
      <tbody>
        ${rows.map(
          ({ name, href, cells }) => html`<tr>
            <th scope="row"><a href=${href}>${name}</a></th>
            ${cells.map((cell) => html`<td onClick=${() => go(href)}>${cell}</td>`)}
          </tr>`,
        )}
      </tbody>
    </table>
  </section>`;

/** @param {{title: string, by: string, valueIn: (round: PastRound) => string, rounds: PastRound[], base: string}} props */
function Breakdown({ title, by, valueIn, rounds, base }) {
  const values = rounds.map(valueIn);
  const groups = [...new Set(values)].sort().map((value) => ({
    value,
    own: rounds.filter((_, index) => values[index] === value),
  }));
  if (by === "date") groups.reverse();
  if (by === "contract") groups.sort((one, other) => other.own.length - one.own.length);
  const rows = groups.map(({ value, own }) => ({
    name: GROUPINGS[by].name(value),
    href: `${base}/${by}/${value}`,
    cells: [
      own.length,
      percent(own.filter(({ won }) => won).length / own.length),
      written(
        mean(own, ({ points }) => points),
        signed,
      ),
      written(mean(own, ({ given_away }) => given_away)),
    ],
  }));
  return html`<${Figures} title=${title} columns=${["rounds", "won", "points", "given_away"]} rows=${rows} />`;
}

/** The rows add up to what is given away in a round. @param {{rounds: PastRound[], base: string}} props */
function ByPhase({ rounds, base }) {
  const total = mean(rounds, ({ phases, given_away }) => phases && given_away) ?? 0;
  const rows = PHASES.split(" ").flatMap((phase) => {
    const count = rounds.filter(({ phases }) => phases?.[phase]).length;
    const loss = mean(rounds, ({ phases }) => phases && (phases[phase] ?? 0)) ?? 0;
    const row = { name: GROUPINGS.phase.name(phase), href: `${base}/phase/${phase}` };
    return count ? [{ ...row, cells: [count, percent(Math.min(1, loss / total)), figure(loss)] }] : [];
  });
  return html`<${Figures} title=${t("statistics.by.phase")} columns=${["rounds", "share", "given_away"]} rows=${rows} />`;
}

/** @param {{rounds: PastRound[], unit: string, base: string}} props */
function Overview({ rounds, unit, base }) {
  const roles = ["declarer", "defender"];
  const digits = new Set(rounds.map(dayOf)).size > 30 ? 7 : 10;
  /** @param {string} role */
  const contracts = (role) =>
    html`<${Breakdown} title="${t("statistics.by.contract")} · ${t(`statistics.${role}`)}" by="contract" base=${base}
      rounds=${rounds.filter((round) => round.role === role)} valueIn=${(/** @type {PastRound} */ round) => `${role}-${round.contract}`} />`;
  return html`<div class="halves">${roles.map((role) => html`<${Wins} role=${role} rounds=${rounds} base=${base} />`)}</div>
    <${GivenAway} rounds=${rounds} unit=${unit} />
    <p class="quiet">${t(`statistics.columns.${unit}`)}</p>
    <${ByPhase} rounds=${rounds} base=${base} />
    <${Breakdown} title=${t("statistics.by.role")} by="role" base=${base} rounds=${rounds} valueIn=${(/** @type {PastRound} */ round) => round.role} />
    ${unit === "stakes" && roles.map(contracts)}
    <${Breakdown} title=${t("statistics.by.date")} by="date" base=${base} rounds=${rounds} valueIn=${(/** @type {PastRound} */ round) => dayOf(round).slice(0, digits)} />`;
}

/** The latest first, or for a phase the costliest. @param {{rounds: PastRound[], phase?: string}} props */
function Rounds({ rounds, phase }) {
  const [shown, setShown] = useState(LISTED);
  const loss = (/** @type {PastRound} */ round) => (phase ? (round.phases?.[phase] ?? 0) : round.given_away);
  const sorted = [...rounds]
    .reverse()
    .sort((one, other) => (phase ? Number(loss(other)) - Number(loss(one)) : 0));
  return html`<ul class="panel rows">
      ${sorted.slice(0, shown).map(
        (round) => html`<li><a href=${roundLink(round)}>
          <span class="grow">
            <b>${t(`part.${round.contract}`)} · ${t(`statistics.${round.role}`)}</b>
            <small>${date(round.ended)} · ${t("game.round")} ${round.number}</small>
          </span>
          <span class="round-figures">
            <b>${signed(round.points)}</b>
            <small>${t("statistics.column.given_away")}: ${written(loss(round))}</small>
          </span>
        </a></li>`,
      )}
    </ul>
    ${sorted.length > shown && html`<button type="button" onClick=${() => setShown(shown + LISTED)}>${t("statistics.more")}</button>`}`;
}

/** Each request has the server review one more round, if any is left. */
function useStatistics() {
  const asked = useRef(false);
  /** @returns {Promise<Statistics>} */
  async function ask() {
    if (asked.current) await sleep(1000);
    asked.current = true;
    return post("/api/statistics");
  }
  return useLoad(ask, [], ({ unreviewed }) => unreviewed > 0);
}

/** @param {{path: string[]}} props */
export function StatisticsPage({ path }) {
  const load = useStatistics();
  const [[wantedKind, wantedPeriod, by, value], setPath] = useState(path);
  const title = t("statistics.title");
  if (!load.data) return html`<${WaitingPage} title=${title} load=${load} />`;
  const { rounds: all, unreviewed } = load.data;
  if (!all.length) {
    return html`<${Page} title=${title}>
      <p class="lead">${t("statistics.none")}</p>
      <div class="buttons"><a class="button primary" href="/">${t("home.play")}</a></div>
    <//>`;
  }
  const kinds = new Map(all.map((round) => [kindOf(round), round]));
  const latest = kinds.get(wantedKind) ?? all[all.length - 1];
  const [kind, unit] = [kindOf(latest), latest.scoring === "stakes" ? "stakes" : "points"];
  const period = Object.hasOwn(PERIODS, wantedPeriod) ? wantedPeriod : "all";
  const since = Date.now() - PERIODS[period] * 86_400_000;
  const rounds = all.filter((round) => kindOf(round) === kind && Date.parse(round.ended) >= since);
  const base = `/#/statistics/${kind}/${period}`;
  /** @param {PastRound} round */
  const kindName = ({ game, scoring }) =>
    t(`option.game.${game}`) + (scoring === "wins" ? ` (${t("option.scoring.wins")})` : "");
  const behind = Object.hasOwn(GROUPINGS, by)
    ? rounds.filter((round) => GROUPINGS[by].has(round, value))
    : [];
  if (value && behind.length) {
    return html`<${Page} title="${kindName(latest)}: ${GROUPINGS[by].name(value)}">
      <div class="buttons"><a class="button" href=${base}>${title}</a></div>
      <${Rounds} rounds=${behind} phase=${by === "phase" ? value : undefined} />
    <//>`;
  }
  /** Without a new page, so that the focus stays. @param {string[]} chosen */
  function choose(...chosen) {
    history.replaceState(null, "", `/#/statistics/${chosen.join("/")}`);
    setPath(chosen);
  }
  return html`<${Page} title=${title}>
    <div class="panel stack">
      ${kinds.size === 1 && html`<h2>${kindName(latest)}</h2>`}
      ${
        kinds.size > 1 &&
        html`<${Choice} label=${t("option.game")} value=${kind} onChange=${(/** @type {string} */ one) => choose(one, period)}
        options=${[...kinds.values()].map((round) => [kindOf(round), kindName(round)]).sort()} />`
      }
      <${Choice} label=${t("statistics.period")} value=${period} onChange=${(/** @type {string} */ one) => choose(kind, one)}
        options=${Object.keys(PERIODS).map((one) => [one, t(`statistics.period.${one}`)])} />
      ${unreviewed > 0 && html`<label class="field"><span>${t("statistics.reviewing", { count: unreviewed })}</span><progress max=${all.length} value=${all.length - unreviewed} /></label>`}
    </div>
    ${rounds.length ? html`<${Overview} rounds=${rounds} unit=${unit} base=${base} />` : html`<p class="lead">${t("statistics.none")}</p>`}
  <//>`;
}
