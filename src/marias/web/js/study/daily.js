import { get } from "../api.js";
import { Page, WaitingPage } from "../parts/page.js";
import { html, useEffect, useLoad } from "../ui.js";
import { date, language, t } from "../words.js";

/** @import {OwnTry, Today} from "../types.js" */

/** The server's day, whatever the reader's time zone. @param {string} day */
export const dayText = (day) =>
  new Date(day).toLocaleDateString(language, { dateStyle: "long", timeZone: "UTC" });

/** @param {{tries: OwnTry[], about: (one: OwnTry) => string}} props */
const Tries = ({ tries, about }) =>
  html`<ul class="rows">
    ${tries.map(
      (one) => html`<li key=${one.id}><a href="/#/challenge/${one.id}">
        <span class="grow"><b>${t(`option.game.${one.game}`)}</b><small>${about(one)}</small></span>
        ${
          one.total === null
            ? html`<span class="pill">${t(one.progress === "new" ? "home.play" : "evenings.resume")}</span>`
            : html`<b>${t("challenge.total", { total: one.total })}</b>`
        }
      </a></li>`,
    )}
  </ul>`;

export function DailyPage() {
  const load = useLoad(() => /** @type {Promise<Today>} */ (get("/api/daily")), []);
  const { data } = load;
  // The page may stay open overnight.
  useEffect(() => {
    const timer = setInterval(load.retry, 60_000);
    return () => clearInterval(timer);
  });
  if (!data) return html`<${WaitingPage} title=${t("daily.title")} load=${load} />`;
  const next = Date.parse(data.day) + 24 * 3600 * 1000;
  /** @param {OwnTry} one */
  const origin = ({ day, started }) =>
    day ? dayText(day) : `${t("challenge.title")} · ${date(started ?? "")}`;
  return html`<${Page} title=${t("daily.title")}>
    <p class="lead">${t("daily.intro")}</p>
    <section class="panel">
      <div class="title-row">
        <h2>${dayText(data.day)}</h2>
        ${data.streak > 0 && html`<b>${t("daily.streak", { count: data.streak })}</b>`}
      </div>
      <${Tries} tries=${data.today} about=${(/** @type {OwnTry} */ one) => t(`daily.${one.progress}`)} />
    </section>
    <p class="quiet">${t("daily.next", { time: date(next) })}</p>
    ${
      data.earlier.length > 0 &&
      html`<section class="panel"><h2>${t("daily.earlier")}</h2><${Tries} tries=${data.earlier} about=${origin} /></section>`
    }
  <//>`;
}
