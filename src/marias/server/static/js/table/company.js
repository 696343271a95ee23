// What a table needs once other people sit at it.

import { post, server, tablePath } from "../api.js";
import { Opener } from "../parts/dialog.js";
import { CopyLink, Problem } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { html, SEATS, useEffect, useMemo, useState, useTask } from "../ui.js";
import { t } from "../words.js";
import { InviteLink, LocalOnly } from "./lobby.js";

/** @import {Company, Snapshot} from "../types.js" */
/** @import {Live} from "./live.js" */

/** @param {{live: Live}} props */
export const Phrases = ({ live }) =>
  html`<${Opener} icon="talk" title=${t("phrase.title")}>
    ${(/** @type {() => void} */ close) => html`<div class="buttons">
      ${server.phrases.map((phrase) => {
        function say() {
          close();
          live.ask("POST", "phrases", { phrase });
        }
        return html`<button type="button" onClick=${say}>${t(`phrase.${phrase}`)}</button>`;
      })}
    </div>`}
  <//>`;

/** @param {{snapshot: Snapshot}} props */
export function Clock({ snapshot }) {
  const due = useMemo(() => Date.now() + (snapshot.seconds_left ?? 0) * 1000, [snapshot]);
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((due - Date.now()) / 1000));
  return html`<p class="clock ${seconds <= 10 ? "short" : ""}" role="timer" aria-label=${t("option.clock")}>
    <${Icon} name="clock" />${seconds}
  </p>`;
}

/** The connection, and whoever keeps the table waiting. @param {{live: Live, company: Company}} props */
export function Banner({ live: { snapshot, online, ask }, company }) {
  const { seats, seat: me } = snapshot;
  /** @param {string} text @param {string} [label] @param {() => void} [onClick] */
  const line = (text, label, onClick) =>
    html`<p><span>${text}</span>${label && html`<button type="button" onClick=${onClick}>${label}</button>`}</p>`;
  function lines() {
    if (!online) return line(t("table.offline"));
    if (me === null || snapshot.finished) return null;
    if (seats[me].stand_in)
      return line(t("seat.stood_in"), t("seat.take_back"), () => ask("DELETE", "stand-in"));
    return SEATS.filter((seat) => seat !== me && seats[seat].replaceable).map((seat) =>
      line(t("seat.waiting", { name: company.names[seat] }), t("seat.replace"), () =>
        ask("PUT", `seats/${seat}/stand-in`),
      ),
    );
  }
  return html`<div class="banner" role="status">${lines()}</div>`;
}

/** Links for spectators, and for moving one's own seat. @param {{snapshot: Snapshot}} props */
export function Sharing({ snapshot }) {
  const [move, setMove] = useState(/** @type {{url: string, qr: string} | null} */ (null));
  const task = useTask();
  const askForCode = () => task.run(() => post(`${tablePath(snapshot.table)}/transfer`).then(setMove));
  return html`<h3>${t("lobby.spectators")}</h3>
    <${InviteLink} table=${snapshot.table} />
    ${
      move
        ? html`<p>${t("seat.move_help")}</p>
          <img class="qr" src=${move.qr} alt=${t("lobby.qr")} />
          <${CopyLink} label=${t("seat.move")} link=${move.url} />
          <${LocalOnly} />`
        : snapshot.seat !== null &&
          html`<button type="button" onClick=${askForCode}>${t("seat.move")}</button>`
    }
    <${Problem} error=${task.error} />`;
}
