import { gameOf, get } from "../api.js";
import { Card } from "../parts/card.js";
import { Choice, Problem } from "../parts/fields.js";
import { Icon, IconButton } from "../parts/icon.js";
import { Page } from "../parts/page.js";
import { named } from "../parts/preferences.js";
import { openTable } from "../router.js";
import { remember, settings } from "../settings.js";
import { html, useLoad, useTask } from "../ui.js";
import { t } from "../words.js";
import { EveningList } from "./evenings.js";
import { EveningChoices, eveningOptions, GameChoice, levelsFor, RatedSwitch } from "./options.js";

/** By group: the page, its icon, and the prefix of its texts. */
const MORE = {
  learn: [
    ["lessons", "learn", "lessons"],
    ["rules", "book", "rulebook"],
    ["puzzles", "puzzle", "puzzle"],
    ["board", "magnifier", "board"],
  ],
  play: [
    ["daily", "calendar", "daily"],
    ["tournaments", "cup", "tournaments"],
    ["paper", "pencil", "paper"],
  ],
  own: [
    ["evenings", "sheet", "evenings"],
    ["statistics", "chart", "statistics"],
    ["ratings", "star", "rating"],
    ["player", "devices", "player"],
  ],
};

/** @param {[string, string[][]]} group */
const Group = ([name, pages]) =>
  html`<section class="panel">
    <h2>${t(`home.group.${name}`)}</h2>
    <ul class="rows">
      ${pages.map(
        ([page, icon, words]) => html`<li><a href="/#/${page}">
          <${Icon} name=${icon} /><span class="grow"><b>${t(`${words}.title`)}</b><small>${t(`${words}.teaser`)}</small></span>
        </a></li>`,
      )}
    </ul>
  </section>`;

const Welcome = () =>
  html`<aside class="welcome">
    <p><b>${t("home.new")}</b> <a href="/#/lessons">${t("home.learn")}</a></p>
    <${IconButton} icon="close" label=${t("ui.close")} onClick=${() => remember({ welcomed: true })} />
  </aside>`;

/** @param {{bots: string[]}} props the level of each, from the player's right to the left */
function LevelChoices({ bots }) {
  const { levels } = gameOf(settings);
  if (levels.length === 1)
    return html`<p class="quiet">${t("option.bot.only", { level: t(`level.${levels[0]}`) })}</p>`;
  const places = bots.length === 2 ? ["0", "1"] : ["0", "across", "1"];
  return bots.map(
    (
      level,
      bot,
    ) => html`<${Choice} label=${t(`option.bot.${places[bot]}`, { name: t(`bot.name.${bot + 1}`) })}
      value=${level} options=${named("level", levels)}
      onChange=${(/** @type {string} */ chosen) => remember({ levels: bots.with(bot, chosen) })} />`,
  );
}

export function HomePage() {
  const task = useTask();
  /** @type {() => Promise<{evenings: import("../types.js").OwnEvening[]}>} */
  const latest = () => get("/api/evenings");
  const evenings = useLoad(latest, []).data?.evenings;
  const unfinished = evenings?.filter((evening) => !evening.finished).slice(0, 3) ?? [];
  const bots = levelsFor(settings, settings.chairs - 1);
  const play = () => task.run(() => openTable({ ...eveningOptions(), seats: ["human", ...bots] }));
  return html`<${Page} title="Mariáš" wide bare>
    ${!settings.welcomed && !settings.lessonsDone.length && html`<${Welcome} />`}
    <div class="home">
      <section class="hero">
        <div class="fan" aria-hidden="true">
          ${["JC", "TS", "QH", "KH", "AD"].map(
            (card, place) =>
              html`<span style=${{ "--from-middle": place - 2 }}><${Card} card=${card} silent /></span>`,
          )}
        </div>
        <h1>${t(`home.title.${gameOf(settings).game}`)}</h1>
        <p>${t("home.tagline")}</p>
        <div class="buttons">
          <button type="button" class="primary big" onClick=${play}>${t("home.play")}</button>
          <a class="button big" href="/#/friends"><${Icon} name="friends" />${t("friends.title")}</a>
        </div>
        <${Problem} error=${task.error} />
      </section>
      ${
        unfinished.length > 0 &&
        html`<section class="panel resume"><h2>${t("home.resume")}</h2><${EveningList} evenings=${unfinished} /></section>`
      }
      <section class="panel stack">
        <h2>${t("home.options")}</h2>
        <${GameChoice} chosen=${settings} onChange=${remember} />
        <${EveningChoices}><${LevelChoices} bots=${bots} /><//>
        <${RatedSwitch} />
      </section>
    </div>
    <div class="tiles">${Object.entries(MORE).map(Group)}</div>
  <//>`;
}
