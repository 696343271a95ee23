import { Chart } from "../parts/chart.js";
import { Page, WaitingPage } from "../parts/page.js";
import { loadRatings } from "../parts/rating.js";
import { html, useLoad } from "../ui.js";
import { date, list, signed, t } from "../words.js";

/** @import {GameRating, RatingPoint} from "../types.js" */

const LATEST = 5;

/** @param {{points: RatingPoint[]}} props */
const Course = ({ points }) =>
  points.length > 1 &&
  html`<${Chart} label=${t("rating.course")} lines=${[{ values: points.map(({ rating }) => rating), tone: "plain" }]}
    band=${points.map(({ rating, margin }) => [rating - margin, rating + margin])}
    marks=${[{ step: points.length - 1, tone: "plain" }]} stepName=${(/** @type {number} */ step) => step + 1} />`;

/** @param {GameRating} props */
function Game({ game, evenings, course, open, earlier, anchors }) {
  const [now, then] = [course.at(-1), earlier.at(-1)];
  const bots = Object.entries(anchors).map(([level, rating]) => `${t(`level.${level}`)} ${rating}`);
  return html`<section class="panel stack">
    <h2>${t(`option.game.${game}`)}</h2>
    <p class="rating">${now ? html`<b>${now.rating}</b> ± ${now.margin} · ${t("player.evenings", { count: evenings })}` : t("rating.none")}</p>
    <${Course} points=${course} />
    <p class="quiet">${t("rating.anchors", { bots: list(bots) })}</p>
    ${
      open.length + course.length > 0 &&
      html`<ul class="rows">
        ${open.map(
          ({ table, due }) => html`<li><a href="/t/${table}">
            <span class="grow">${t("rating.open", { date: date(due) })}</span><span class="pill">${t("evenings.resume")}</span>
          </a></li>`,
        )}
        ${course
          .slice(-LATEST)
          .reverse()
          .map(
            ({ table, rated, change, left_early }) => html`<li><a href="/#/evening/${table}">
            <span class="grow">${date(rated)}${left_early && html`<small>${t("rating.left")}</small>`}</span><b>${signed(change)}</b>
          </a></li>`,
          )}
      </ul>`
    }
    ${
      then &&
      html`<h3>${t("rating.earlier")}: ${then.rating} ± ${then.margin}</h3>
        <p class="quiet">${t("rating.earlier_help")}</p>
        <${Course} points=${earlier} />`
    }
  </section>`;
}

export function RatingsPage() {
  const load = useLoad(loadRatings, []);
  if (!load.data) return html`<${WaitingPage} title=${t("rating.title")} load=${load} />`;
  return html`<${Page} title=${t("rating.title")}>
    <p class="lead">${t("rating.help")}</p>
    ${load.data.map((game) => html`<${Game} ...${game} />`)}
    <p class="quiet">${t("rating.rules")}</p>
  <//>`;
}
