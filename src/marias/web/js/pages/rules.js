import { gameOf, get } from "../api.js";
import { Back, Sign, Spread } from "../parts/card.js";
import { Page, WaitingPage } from "../parts/page.js";
import { GameTabs } from "../parts/tabs.js";
import { settings } from "../settings.js";
import { classes, html, useLoad } from "../ui.js";
import { keysUnder, t, told } from "../words.js";

/**
 * @typedef {import("../types.js").Text | string | number} Words
 * @typedef {{cards: string[], caption: Words[], suit: string | null, allowed: string[] | null}} Drawn
 *   A figure of a picture. A card that is null lies face down.
 * @typedef {Drawn[] | {headings: Words[], rows: Words[][]}} Pictured
 */

/** @param {Words} words */
const worded = (words) => (typeof words === "object" ? told(words) : words);

/** @param {Drawn} figure */
function Figure({ cards, caption, suit, allowed }) {
  const marks = allowed?.length
    ? cards.map((card) => [card, allowed.includes(card) ? "allowed" : "refused"])
    : [];
  const words = caption.map(worded).join(" · ");
  return html`<figure>
    ${cards[0] === null && html`<div class="spread apart">${cards.map(Back)}</div>`}
    ${cards[0] && html`<${Spread} cards=${cards} marks=${Object.fromEntries(marks)} />`}
    ${words && html`<figcaption>${words} ${suit && html`<${Sign} suit=${suit} />`}</figcaption>`}
  </figure>`;
}

/** @param {{picture: Pictured}} props */
function Picture({ picture }) {
  if (Array.isArray(picture))
    return html`<div class=${classes({ picture: true, labelled: picture.length > 4 })}>${picture.map(Figure)}</div>`;
  return html`<div class="picture"><table>
    <thead><tr>${picture.headings.map((heading) => html`<th scope="col">${worded(heading)}</th>`)}</tr></thead>
    <tbody>
      ${picture.rows.map(([first, ...cells]) => html`<tr><th scope="row">${worded(first)}</th>${cells.map((cell) => html`<td>${worded(cell)}</td>`)}</tr>`)}
    </tbody>
  </table></div>`;
}

/** The keys of a section's texts, its title first. @param {string} section */
const keysOf = (section) =>
  keysUnder(`rules.${section}`).filter((key) => `${key}.`.startsWith(`rules.${section}.`));

/** @param {{path: string[]}} props */
export function RulesPage({ path: [asked] }) {
  const { game } = gameOf(asked ? { game: asked } : settings);
  /** @type {() => Promise<Record<string, Record<string, Pictured>>>} */
  const ask = () => get("/api/pictures");
  const load = useLoad(ask, []);
  const sections = t(`rules.${game}.sections`).split(" ").map(keysOf);
  // The page's own title and introduction come before the next section that has a title.
  const body = sections.findIndex(([first], index) => index > 0 && first.endsWith(".title"));
  const [title, intro, ...notes] = sections.slice(0, body).flat();
  const pictures = load.data?.[game];
  if (!pictures) return html`<${WaitingPage} title=${t(title)} load=${load} />`;
  /** @param {string} key */
  function paragraph(key) {
    const ours = key.endsWith(".ours");
    return html`<p class=${classes({ ours })}>${ours && "◆ "}${t(key)}</p>
      ${pictures?.[key] && html`<${Picture} picture=${pictures[key]} />`}`;
  }
  return html`<${Page} title=${t(title)}>
    <${GameTabs} page="rules" game=${game} />
    <p class="lead">${t(intro)} <a href="/#/lessons/${game}">${t("lessons.learn")}</a></p>
    ${notes.map((key) => html`<p class="quiet">${t(key)}</p>`)}
    ${sections.slice(body).map(([heading, ...keys]) => html`<section class="panel stack"><h2>${t(heading)}</h2>${keys.map(paragraph)}</section>`)}
  <//>`;
}
