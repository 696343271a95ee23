// A day's deals or a friend's: the way in, and afterwards how everybody did.

import { gameOf, get, linkTo, post } from "../api.js";
import { Spread } from "../parts/card.js";
import { CopyLink, Form, NameField, Problem, Progress } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { Page, Waiting, WaitingPage } from "../parts/page.js";
import { go } from "../router.js";
import { LocalOnly } from "../table/lobby.js";
import { html, useLoad, useTask } from "../ui.js";
import { figure, ownName, rulesText, t, told } from "../words.js";
import { dayText } from "./daily.js";

/** @import {ChallengeState, Departure, ExpertRound, ExpertTry, Finishers, Placing} from "../types.js" */

/** @param {string} id */
export const challengePath = (id) => `/api/challenges/${encodeURIComponent(id)}`;

/** @param {{challenge: ChallengeState}} props */
function Entry({ challenge: { id, day, progress, finishers } }) {
  const task = useTask();
  const fresh = progress === "new";
  const begin = () =>
    task.run(async () => {
      const { table } = await post(`${challengePath(id)}/tries`, { name: ownName() });
      go(`/t/${table}`);
    });
  return html`<p class="lead">${t(day ? "daily.intro" : "challenge.intro")}</p>
    <${Form} onSubmit=${begin}>
      <p>${t("challenge.once")}</p>
      ${fresh && html`<${NameField} /><small>${t("challenge.name_shown")}</small>`}
      <${Problem} error=${task.error} />
      <button type="submit" class="primary">${t(fresh ? "home.play" : "evenings.resume")}</button>
    <//>
    <p class="quiet">${t("challenge.finishers", { number: finishers })}</p>`;
}

/** @param {{challenge: ChallengeState}} props */
const Invitation = ({ challenge: { id } }) =>
  html`<section class="panel stack">
    <h2>${t("challenge.offer")}</h2>
    <p>${t("challenge.send")}</p>
    <${CopyLink} label=${t("challenge.link")} link=${linkTo(`/#/challenge/${id}`)} />
    <${LocalOnly} />
  </section>`;

/** The expert stands among the people by its total, but takes no place. @param {{field: Finishers, expert?: ExpertTry}} props */
function Places({ field, expert }) {
  /** @type {(Partial<Placing> & Pick<Placing, "points" | "total">)[]} */
  const rows = [...field.places];
  if (expert?.done && expert.rounds.length) {
    const points = expert.rounds.map((round) => round.points);
    rows.push({ points, total: points.reduce((sum, more) => sum + more) });
  }
  return html`<ol class="seat-list">
    ${rows
      .sort((a, b) => b.total - a.total)
      .map(
        ({ place, name, own, points, total }) => html`<li class="seat-${own ? 0 : place ? 1 : 3}">
          <span class="place">${place ?? html`<${Icon} name="bot" />`}</span>
          <span class="grow">
            ${own ? html`<b>${t("game.you")}</b>` : html`<bdi>${name ?? t("level.expert")}</bdi>`}
            ${points.length > 1 && html`<small>${points.map(figure).join(" · ")}</small>`}
          </span>
          <b>${figure(total)}</b>
        </li>`,
      )}
  </ol>`;
}

/** @param {{departure: Departure}} props */
const DepartureView = ({ departure: { trick, on_table, hand, own, other } }) =>
  html`<p>${trick ? t("challenge.departed", { trick }) : t("challenge.departed.early")}</p>
    <div class="hands">
      ${on_table.length > 0 && html`<div><p>${t("game.trick")}</p><${Spread} cards=${on_table} /></div>`}
      <div><p>${t("game.hand")}</p><${Spread} cards=${hand} /></div>
    </div>
    <p><b>${t("game.you")}:</b> ${told(own)}<br /><b>${t("level.expert")}:</b> ${told(other)}</p>`;

/** @param {{challenge: ChallengeState, field: Finishers, index: number, expert?: ExpertRound}} props */
function RoundResult({ challenge: { id, table }, field, index, expert }) {
  const figures = [
    [t("game.you"), field.places.find((one) => one.own)?.points[index]],
    [t("level.expert"), expert?.points],
    [t("challenge.mean"), field.means[index]],
  ].filter(([, points]) => points !== undefined);
  return html`<section class="panel stack">
    <div class="title-row">
      <h2>${t("game.round")} ${index + 1}</h2>
      <p>${figures.map(([who, points]) => `${who}\u00a0${figure(Number(points))}`).join(" · ")}</p>
    </div>
    ${expert?.departure ? html`<${DepartureView} departure=${expert.departure} />` : expert?.course && html`<p>${t(`challenge.${expert.course}`)}</p>`}
    <div class="buttons">
      ${table && html`<a class="button" href="/#/compare/${id}/${index + 1}">${t("challenge.own_round")}</a>`}
      ${expert && html`<a class="button" href="/#/compare/${id}/${index + 1}/expert">${t("challenge.expert_round")}</a>`}
    </div>
  </section>`;
}

/** @param {{challenge: ChallengeState, field: Finishers}} props */
function Results({ challenge, field }) {
  /** @type {() => Promise<ExpertTry>} */
  const ask = () => get(`${challengePath(challenge.id)}/expert`);
  const load = useLoad(ask, [], ({ done }) => !done);
  const expert = load.data;
  const own = field.places.find((one) => one.own);
  const invitation = html`<${Invitation} challenge=${challenge} />`;
  return html`${own?.challenger && invitation}
    <section class="panel">
      <h2>${own ? t("challenge.place", { place: own.place, number: challenge.finishers }) : t("challenge.results")}</h2>
      <${Places} field=${field} expert=${expert} />
    </section>
    ${load.error && html`<${Waiting} load=${load} />`}
    ${expert?.done === false && html`<${Progress} label=${t("challenge.expert_plays")} done=${expert.rounds.length} total=${challenge.rounds} />`}
    ${field.means.map((_, index) => html`<${RoundResult} challenge=${challenge} field=${field} index=${index} expert=${expert?.rounds[index]} />`)}
    ${!own?.challenger && invitation}`;
}

/** `new/TABLE` makes the challenge to that evening, and then gives way to its address. @param {{path: string[]}} props */
export function ChallengePage({ path: [id, table] }) {
  /** @type {() => Promise<ChallengeState | void>} */
  const ask = () =>
    id === "new"
      ? post("/api/challenges", { table }).then((made) => go(`/#/challenge/${made.id}`, "replaceState"))
      : get(challengePath(id));
  const load = useLoad(ask, []);
  const challenge = load.data;
  if (!challenge) return html`<${WaitingPage} title=${t("challenge.title")} load=${load} />`;
  const { day, challenger, rules, rounds, bots, field, progress } = challenge;
  const levels = [...new Set(bots)].filter(Boolean).map((level) => t(`level.${level}`));
  const terms = [
    rulesText({ game: gameOf(rules).game, ...rules }),
    t("option.round_count", { count: rounds }),
  ];
  return html`<${Page} title=${t(day ? "daily.title" : "challenge.title")}>
    <p class="quiet">
      ${day && `${dayText(day)} · `}
      ${challenger && html`${t("challenge.from")} <bdi>${challenger}</bdi>${" · "}`}
      ${[...terms, t("challenge.bots", { levels: levels.join(", ") })].join(" · ")}
    </p>
    ${progress === "known" && html`<p class="note">${t("reason.deals_known")}</p>`}
    ${field ? html`<${Results} challenge=${challenge} field=${field} />` : progress !== "known" && html`<${Entry} challenge=${challenge} />`}
    <div class="buttons"><a class="button" href="/#/daily">${t("daily.all")}</a></div>
  <//>`;
}
