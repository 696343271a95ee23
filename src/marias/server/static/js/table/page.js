// The way to a table: as its player, as an invited guest, or to watch.

import { get, post, Refused, tablePath } from "../api.js";
import { Form, NameField, Problem } from "../parts/fields.js";
import { Page, WaitingPage } from "../parts/page.js";
import { settings } from "../settings.js";
import { html, useLoad, useState, useTask } from "../ui.js";
import { t } from "../words.js";
import { Evening } from "./evening.js";
import { useLive } from "./live.js";
import { Agreement, Lobby, SeatList } from "./lobby.js";

/** @import {Snapshot} from "../types.js" */

/** This browser's seat, or else what a spectator sees. @param {string} table @returns {Promise<Snapshot>} */
export const lookAt = (table) => get(`${tablePath(table)}/look`);

/** @param {string} table */
async function arrive(table) {
  const code = new URLSearchParams(location.hash.slice(1)).get("move");
  if (code) {
    try {
      await post(`${tablePath(table)}/transfer/claim`, { code });
    } catch (error) {
      if (!(error instanceof Refused && error.passing)) history.replaceState(null, "", location.pathname);
      throw error;
    }
    history.replaceState(null, "", location.pathname);
  }
  return lookAt(table);
}

/** @param {{snapshot: Snapshot, onSeated: () => void, onWatch: () => void}} props */
function Invitation({ snapshot, onSeated, onWatch }) {
  const task = useTask();
  const sit = () =>
    task.run(() => post(`${tablePath(snapshot.table)}/seats`, { name: settings.name }).then(onSeated));
  return html`<${Page} title=${t("lobby.invited", { name: snapshot.seats[snapshot.host].name })}>
    <${Form} onSubmit=${sit}>
      <${NameField} />
      <${Problem} error=${task.error} />
      <div class="buttons">
        <button class="primary" type="submit">${t("lobby.sit")}</button>
        <button type="button" onClick=${onWatch}>${t("lobby.watch")}</button>
      </div>
    <//>
    <div class="panel stack"><${SeatList} snapshot=${snapshot} /><${Agreement} snapshot=${snapshot} /></div>
  <//>`;
}

/** @param {{first: Snapshot, onSeatChanged: () => void}} props */
function Table({ first, onSeatChanged }) {
  const live = useLive(first, onSeatChanged);
  const [watching, watch] = useState(false);
  const { snapshot } = live;
  if (snapshot.round) return html`<${Evening} live=${live} view=${snapshot.round} />`;
  if (snapshot.seat !== null || watching) return html`<${Lobby} live=${live} />`;
  return html`<${Invitation} snapshot=${snapshot} onSeated=${onSeatChanged} onWatch=${() => watch(true)} />`;
}

/** @param {{path: string[]}} props */
export function TablePage({ path: [table] }) {
  const load = useLoad(() => arrive(table), [location.hash]);
  if (!load.data) return html`<${WaitingPage} title=${t("table.title")} load=${load} />`;
  return html`<${Table} key=${String(load.data.seat)} first=${load.data} onSeatChanged=${load.retry} />`;
}
