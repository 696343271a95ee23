// Playing a recorded deal again, and passing it on.

import { linkTo, post } from "../api.js";
import { levelsFor } from "../pages/options.js";
import { CopyLink, Problem } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { openTable } from "../router.js";
import { LocalOnly } from "../table/lobby.js";
import { download, html, SEATS, useState, useTask } from "../ui.js";
import { t } from "../words.js";

/** @import {Players, RoundRecord} from "../types.js" */

/** Sit down in a seat, after the record's actions. @param {RoundRecord} start @param {number} seat @param {string} [link] where the table leads back to */
export function playFrom(start, seat, link) {
  const seats = levelsFor(start.rules, 2);
  seats.splice(seat, 0, "human");
  return openTable({ seats, start, link });
}

/** @param {{record: RoundRecord, players: Players}} props */
export function ReplayButtons({ record, players }) {
  const task = useTask();
  return html`<h2>${t("review.replay")}</h2>
    <div class="buttons">
      ${SEATS.map(
        (
          seat,
        ) => html`<button type="button" onClick=${() => task.run(() => playFrom({ ...record, actions: [] }, seat))}>
          <bdi>${players.names[seat]}</bdi>
        </button>`,
      )}
    </div>
    <${Problem} error=${task.error} />`;
}

/** @param {{record: RoundRecord, over: boolean}} props */
export function ShareButtons({ record, over }) {
  const [id, setId] = useState("");
  const task = useTask();
  const share = () => task.run(async () => setId((await post("/api/deals", { record })).id));
  const save = () => download("marias-round.jsonl", `${JSON.stringify(record)}\n`, "application/jsonl");
  return html`<h2>${t("review.share")}</h2>
    <div class="buttons">
      ${over && html`<button type="button" onClick=${share}><${Icon} name="link" />${t("review.as_link")}</button>`}
      <button type="button" onClick=${save}><${Icon} name="download" />${t("review.as_file")}</button>
    </div>
    ${id && html`<${CopyLink} label=${t("review.as_link")} link=${linkTo(`/#/deal/${id}`)} /><${LocalOnly} />`}
    <${Problem} error=${task.error} />`;
}
