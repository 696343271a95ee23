import { server } from "../api.js";
import { html } from "../ui.js";
import { t } from "../words.js";

/**
 * The links between the parts of a page.
 * @param {{label: string, address: string, words: string, tabs: string[], shown: string}} props
 *   A tab's name is added to `address` for its link, and to `words` for its text.
 */
export const Tabs = ({ label, address, words, tabs, shown }) =>
  html`<nav class="tab-links" aria-label=${label}>
    ${tabs.map((tab) => html`<a href="${address}/${tab}" aria-current=${tab === shown ? "page" : undefined}>${t(`${words}.${tab}`)}</a>`)}
  </nav>`;

/** @param {{page: string, game: string}} props */
export const GameTabs = ({ page, game }) =>
  html`<${Tabs} label=${t("option.game")} address="/#/${page}" words="option.game" tabs=${server.games.map((one) => one.game)} shown=${game} />`;
