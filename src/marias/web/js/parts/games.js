import { server } from "../api.js";
import { classes, html } from "../ui.js";
import { t } from "../words.js";

/** The links between a page's versions, one for each game. @param {{page: string, game: string}} props */
export function GameLinks({ page, game: shown }) {
  const link = (/** @type {{game: string}} */ { game }) =>
    html`<a class=${classes({ button: true, primary: game === shown })} href="/#/${page}/${game}"
      aria-current=${game === shown ? "page" : undefined}>${t(`option.game.${game}`)}</a>`;
  return html`<nav class="buttons games" aria-label=${t("option.game")}>${server.games.map(link)}</nav>`;
}
