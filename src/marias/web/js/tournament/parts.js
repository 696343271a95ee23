import { linkTo, server } from "../api.js";
import { CopyLink, Field } from "../parts/fields.js";
import { LocalOnly } from "../table/lobby.js";
import { html, useState, useTicks } from "../ui.js";
import { language, t } from "../words.js";
import { apiPath, latestNumber, pagePath } from "./live.js";

/** @import {TournamentView} from "../types.js" */
/** @import {Live} from "./live.js" */

/** A score may be money, so its hundredths count. @param {number | undefined} value */
export const amount = (value) =>
  value?.toLocaleString(language, { maximumFractionDigits: 2 }).replace("-", "−") ?? "";

/** By name, as the language sorts. @param {TournamentView} view */
export const alphabetical = (view) =>
  Object.entries(view.entrants)
    .map(([number, entrant]) => ({ number: Number(number), ...entrant }))
    .sort((a, b) => a.name.localeCompare(b.name, language));

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** A field that narrows a long list, and the test for a name. @param {TournamentView} view */
export function useSearch(view) {
  const [typed, setTyped] = useState("");
  const field =
    Object.keys(view.entrants).length > 15 &&
    html`<${Field} label=${t("tournament.search")} type="search" value=${typed} onInput=${setTyped} />`;
  return { field, matches: (/** @type {string} */ name) => plain(name).includes(plain(typed)) };
}

/** Which sitting it is, and how long it still runs. @param {{live: Live}} props */
export function Stage({ live: { view, now } }) {
  useTicks();
  const number = latestNumber(view);
  const sitting = view.sittings[number];
  if (view.finished || !sitting)
    return html`<p class="stage"><b>${t(sitting ? "tournament.finished" : "tournament.entering")}</b></p>`;
  const left = Math.ceil((sitting.ends ?? 0) - now());
  const state = sitting.closed ? "closed" : !sitting.ends ? "drawn" : left <= 0 && "last_deal";
  return html`<p class="stage">
    <b>${t("tournament.sitting_of", { number, sittings: view.terms.sittings })}</b>
    ${
      state
        ? html`<span role="status" class=${state}>${t(`tournament.${state}`)}</span>`
        : html`<span role="timer">${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}</span>`
    }
  </p>`;
}

/** @param {{live: Live}} props */
export const InvitationCode = ({ live }) =>
  server.address && html`<img class="qr" src="${apiPath(live.view.id)}/qr.svg" alt=${t("lobby.qr")} />`;

/** @param {{live: Live}} props */
export const Invitation = ({ live }) =>
  html`<div class="panel invite">
    <${InvitationCode} live=${live} />
    <div class="stack">
      <p>${t("tournament.invite")}</p>
      <${CopyLink} label=${t("tournament.link")} link=${linkTo(pagePath(live.view, "join", live.invitation ?? ""))} />
      <${LocalOnly} />
    </div>
  </div>`;
