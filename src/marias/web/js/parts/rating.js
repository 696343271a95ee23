import { get } from "../api.js";
import { html, useLoad } from "../ui.js";
import { signed, t } from "../words.js";

/** @import {GameRating} from "../types.js" */

/** @returns {Promise<GameRating[]>} */
export const loadRatings = () => get("/api/ratings");

/** What a finished evening did to this player's rating, if it was rated. @param {{table: string}} props */
export function RatingChange({ table }) {
  const games = useLoad(loadRatings, [table]).data;
  const rated = games?.flatMap((game) => game.course).find((evening) => evening.table === table);
  if (!rated) return null;
  return html`<p><a href="/#/ratings">${t("rating.title")}</a>: <b>${rated.rating}</b> ± ${rated.margin} (${signed(rated.change)})</p>`;
}
