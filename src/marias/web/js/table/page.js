// The way to a table: as its player, as an invited guest, or to watch.

import { get, post, Refused, tablePath } from "../api.js";
import { Form, NameField, Problem } from "../parts/fields.js";
import { Page, WaitingPage } from "../parts/page.js";
import { go } from "../router.js";
import { settings } from "../settings.js";
import { html, useEffect, useLoad, useRef, useState, useTask } from "../ui.js";
import { t } from "../words.js";
import { Banner } from "./banner.js";
import { cutFor, useCuts } from "./cuts.js";
import { Evening } from "./evening.js";
import { useLive } from "./live.js";
import { Agreement, Lobby, SeatList } from "./lobby.js";

/** @import {Children, Look, Snapshot} from "../types.js" */

/** This browser's seat, or else what a spectator sees. @param {string} table @returns {Promise<Look>} */
export const lookAt = (table) => get(`${tablePath(table)}/look`);

/** Where a link that moves a seat leads. @param {{table: string, code: string}} props */
function Move({ table, code }) {
  const load = useLoad(async () => {
    try {
      await post(`${tablePath(table)}/transfer/claim`, { code });
    } catch (error) {
      // Opened a second time on the device that has the seat, the link has done its work.
      const used = error instanceof Refused && error.details.reason === "bad_code";
      if (!used || (await lookAt(table)).seat === null) throw error;
    }
    go(location.pathname, "replaceState");
  }, []);
  if (!(load.error instanceof Refused) || load.error.passing)
    return html`<${WaitingPage} title=${t("seat.move")} load=${load} />`;
  return html`<${Page} title=${t("seat.move")}>
    <${Problem} error=${load.error} />
    <div class="buttons"><a class="button" href=${location.pathname}>${t("seat.to_table")}</a></div>
  <//>`;
}

/** @param {{snapshot: Snapshot, banner: Children, onSeated: () => void, onWatch: () => void}} props */
function Invitation({ snapshot, banner, onSeated, onWatch }) {
  const task = useTask();
  const sit = () =>
    task.run(() =>
      post(`${tablePath(snapshot.table)}/seats`, { name: settings.name, cut: cutFor(snapshot) }).then(
        onSeated,
      ),
    );
  return html`<${Page} title=${t("lobby.invited", { name: snapshot.seats[snapshot.host].name })}>
    ${banner}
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

/** @param {Snapshot} snapshot */
const requestsIn = ({ seats }) => seats.map((who) => who.request?.id).join();

/** @param {{look: Look, news: string, lookAgain: () => void}} props */
function Table({ look, news, lookAgain }) {
  const live = useLive(look, lookAgain);
  const [watching, watch] = useState(false);
  const { snapshot } = live;
  useCuts(snapshot);
  // A spectator's socket does not say whose request was met or dropped.
  const outdated =
    look.seat === null && snapshot.revision > look.revision && requestsIn(snapshot) !== requestsIn(look);
  useEffect(() => {
    if (outdated) lookAgain();
  }, [outdated, look]);
  const banner = html`<${Banner} live=${live} askedFor=${look.asked_for ?? null} news=${news} onAsked=${lookAgain} />`;
  if (snapshot.round) return html`<${Evening} live=${live} view=${snapshot.round} banner=${banner} />`;
  // A full table is dealt as soon as its host's cut has come.
  if (!snapshot.seats.some((who) => who.empty))
    return html`<${WaitingPage} title=${t("table.title")} load=${{}} />`;
  if (snapshot.seat !== null || watching)
    return html`<${Lobby} live=${live} banner=${banner} onJoin=${() => watch(false)} />`;
  return html`<${Invitation} snapshot=${snapshot} banner=${banner} onSeated=${lookAgain} onWatch=${() => watch(true)} />`;
}

/** @param {{table: string}} props */
function Arrival({ table }) {
  const load = useLoad(() => lookAt(table), []);
  // Why this browser has no seat, should it have none at the next look.
  const news = useRef("");
  const look = load.data;
  if (!look) return html`<${WaitingPage} title=${t("table.title")} load=${load} />`;
  if (look.seat !== null) news.current = "seat.freed";
  else if (Number.isInteger(look.asked_for)) news.current = "seat.request.dropped";
  else if (Number.isInteger(look.lost_seat)) news.current = "seat.moved";
  return html`<${Table} key=${String(look.seat)} look=${look} news=${news.current} lookAgain=${load.retry} />`;
}

/** @param {{path: string[]}} props */
export function TablePage({ path: [table] }) {
  const code = new URLSearchParams(location.hash.slice(1)).get("move");
  return code
    ? html`<${Move} key=${code} table=${table} code=${code} />`
    : html`<${Arrival} table=${table} />`;
}
