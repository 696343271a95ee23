import { gameOf, linkTo, server, tablePath } from "../api.js";
import { CopyLink, Problem } from "../parts/fields.js";
import { Page } from "../parts/page.js";
import { html } from "../ui.js";
import { money, playersOf, rulesText, t } from "../words.js";
import { Avatar, presence } from "./seat.js";

/** @import {Children, Snapshot} from "../types.js" */
/** @import {Live} from "./live.js" */

/** The table's options, for all to see. @param {{snapshot: Snapshot}} props */
export function Agreement({ snapshot: { options } }) {
  const parts = [
    t("option.round_count", { count: options.rounds }),
    rulesText(options.rules),
    options.stake && t("option.stake_of", { stake: money(1, options.stake) }),
    options.clock && t("option.clock_of", { seconds: options.clock }),
    gameOf(options.rules).hints && t(options.hints ? "option.hints_on" : "option.hints_off"),
  ];
  return html`<p class="quiet">${parts.filter(Boolean).join(" · ")}</p>`;
}

/** @param {{snapshot: Snapshot, onBot?: (seat: number, level: string) => void, onFree?: (seat: number) => void}} props */
export function SeatList({ snapshot, onBot, onFree }) {
  const { seat: me, host } = snapshot;
  const { names } = playersOf(snapshot.seats, me);
  return html`<ul class="seat-list" aria-live="polite">
    ${snapshot.seats.map(
      (who, seat) => html`<li class=${who.empty ? "empty" : ""}>
        <${Avatar} chair=${seat} who=${who} />
        <span class="grow"><bdi>${names[seat]}</bdi>
          ${!who.empty && html`<small>${presence(who) || t("seat.here")}</small>`}
        </span>
        ${
          onFree &&
          !who.empty &&
          seat !== host &&
          (me === host || me === seat) &&
          html`<button type="button" data-free=${seat} onClick=${() => onFree(seat)}>${t(me === seat ? "lobby.get_up" : "lobby.free")}</button>`
        }
        ${
          who.empty &&
          onBot &&
          html`<div class="buttons" role="group" aria-label=${t("lobby.bot")}>
            <small aria-hidden="true">${t("lobby.bot")}</small>
            ${gameOf(snapshot.options.rules).levels.map(
              (level) =>
                html`<button type="button" onClick=${() => onBot(seat, level)}>${t(`level.${level}`)}</button>`,
            )}
          </div>`
        }
      </li>`,
    )}
  </ul>`;
}

export const LocalOnly = () =>
  server.address === null &&
  html`<div class="note"><p>${t("lobby.local_only")}</p><code>marias --lan</code> <code>scripts/play --lan</code></div>`;

/** @param {{table: string}} props */
export const InviteLink = ({ table }) =>
  html`<${CopyLink} label=${t("lobby.link")} link=${linkTo(`/t/${table}`)} />`;

/** @param {{table: string}} props */
export const InviteCode = ({ table }) =>
  server.address && html`<img class="qr" src="${tablePath(table)}/qr.svg" alt=${t("lobby.qr")} />`;

/** @param {{live: Live, banner: Children, onJoin: () => void}} props */
export function Lobby({ live: { snapshot, error, ask }, banner, onJoin }) {
  /** @param {number} seat @param {string} level */
  const seatBot = (seat, level) => ask("PUT", `seats/${seat}/bot`, { level });
  return html`<${Page} title=${t("lobby.title")}>
    ${banner}
    <${Problem} error=${error} />
    ${snapshot.seat === null && html`<button type="button" class="primary" onClick=${onJoin}>${t("lobby.join")}</button>`}
    <div class="panel invite">
      <${InviteCode} table=${snapshot.table} />
      <div class="stack">
        <p>${t("lobby.send")}</p>
        <${InviteLink} table=${snapshot.table} />
        <${LocalOnly} />
      </div>
    </div>
    <div class="panel stack">
      <${SeatList} snapshot=${snapshot} onBot=${snapshot.seat === snapshot.host ? seatBot : undefined}
        onFree=${(/** @type {number} */ seat) => ask("DELETE", `seats/${seat}`)} />
      <${Agreement} snapshot=${snapshot} />
    </div>
  <//>`;
}
