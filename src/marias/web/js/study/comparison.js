// A round of a challenge on the analysis board: one's own with the expert's as a variation, or the other way round.

import { get, Refused, recordsOf } from "../api.js";
import { Board, playersIn } from "../board/board.js";
import { WaitingPage } from "../parts/page.js";
import { html, useLoad } from "../ui.js";
import { t } from "../words.js";
import { challengePath } from "./challenge.js";

/** @import {ChallengeState, ExpertTry} from "../types.js" */

/** @param {string} id @param {number} index @param {boolean} ofExpert */
async function boardOf(id, index, ofExpert) {
  /** @type {[ChallengeState, ExpertTry]} */
  const [{ table, bots }, { rounds }] = await Promise.all([
    get(challengePath(id)),
    get(`${challengePath(id)}/expert`),
  ]);
  const own = table ? (await recordsOf(table, false))[index] : undefined;
  const expert = rounds.at(index);
  const [source, other] = ofExpert ? [expert?.record, own] : [own, expert?.record];
  if (!source) throw new Refused(404, { reason: "no_such_deal" });
  const seating = expert?.seating ?? [...bots.keys()].filter((chair) => chair !== own?.evening?.dealer);
  const seat = seating.indexOf(bots.indexOf(null));
  const { names } = playersIn(ofExpert ? { bots: seating.map((chair) => bots[chair]) } : source, seating);
  if (seat >= 0) names[seat] = t(ofExpert ? "level.expert" : "game.you");
  return {
    source,
    seat,
    players: { names, me: ofExpert || seat < 0 ? null : seat },
    at: expert?.departure?.at,
    variations: other && expert?.course !== "redealt" ? [other.actions] : [],
  };
}

/** @param {{path: string[]}} props */
export function ComparisonPage({ path: [id, number, whose] }) {
  const load = useLoad(() => boardOf(id, Number(number) - 1, whose === "expert"), []);
  if (!load.data) return html`<${WaitingPage} title=${t("review.title")} load=${load} />`;
  return html`<${Board} ...${load.data}>
    <a class="button primary" href="/#/challenge/${id}">${t("challenge.results")}</a>
  <//>`;
}
