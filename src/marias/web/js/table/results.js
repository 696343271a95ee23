// What covers the table after a round, and after the evening.

import { gameOf, post, tablePath } from "../api.js";
import { Bill } from "../parts/bill.js";
import { Spread } from "../parts/card.js";
import { Problem } from "../parts/fields.js";
import { RatingChange } from "../parts/rating.js";
import { Standings, winnerText } from "../parts/sheet.js";
import { go } from "../router.js";
import { classes, html, useEffect, useRef, useState, useTask } from "../ui.js";
import { about, list, signed, t, told } from "../words.js";
import { carryOver } from "./cuts.js";
import { Clock } from "./friends.js";
import { Proof } from "./proof.js";

/** @import {Children, Players, Settlement, Snapshot} from "../types.js" */
/** @import {Live} from "./live.js" */

/** @param {{title: string, mood?: string, buttons: Children, error: unknown, children?: Children}} props */
export function Outcome({ title, mood = "", buttons, error, children }) {
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (!document.querySelector("dialog[open]")) panel.current?.querySelector("h2")?.focus();
  }, [title]);
  return html`<section ref=${panel} class="outcome ${mood}" aria-label=${title}>
    <h2 tabindex="-1">${title}</h2>
    <div class="buttons">${buttons}</div>
    ${children && html`<div class="details" tabindex="0">${children}</div>`}
    <${Problem} error=${error} />
  </section>`;
}

/** The bill, and each chair's points and, unless they are sealed, cards. @param {{snapshot: Snapshot, settlement: Settlement, players: Players}} props */
function RoundDetails({ snapshot, settlement, players }) {
  const { seating, sheet, claimed, options, summary, round } = snapshot;
  const { declarer, points } = sheet[sheet.length - 1];
  /** @param {string} key @param {string[]} cards */
  const pile = (key, cards) => cards.length > 0 && html`<p>${t(key)}</p><${Spread} cards=${cards} />`;
  return html`<div>
      ${claimed && html`<p class="claimed"><bdi>${players.names[claimed.seat]}</bdi>: <b>${told(claimed.text)}</b></p>`}
      <${Bill} settlement=${settlement} stake=${options.stake} />
      ${summary ? html`<${Proof} snapshot=${snapshot} summary=${summary} view=${round} />` : html`<p class="proof quiet">${t("result.sealed")}</p>`}
    </div>
    <div class="hands">
      ${players.names.map(
        (name, chair) => html`<div class=${classes({ declarer: chair === declarer })}>
          <p><bdi>${name}</bdi><b>${signed(points[chair])}</b></p>
          ${seating.includes(chair) ? summary && html`<${Spread} cards=${summary.hands[seating.indexOf(chair)]} />` : html`<p class="quiet">${t("result.sat_out")}</p>`}
        </div>`,
      )}
      ${summary && html`<div class="pairs">${pile("game.talon", summary.talon)}${pile("game.discard", summary.discard)}</div>`}
    </div>`;
}

/** @param {{live: Live, snapshot: Snapshot, players: Players}} props */
function NextRound({ live, snapshot, players }) {
  const task = useTask();
  const ready = () => task.run(() => live.act("ready"));
  if (snapshot.legal.includes("ready")) {
    const label = t(snapshot.round?.settlement ? "result.next" : "result.deal_again");
    return html`<button type="button" class="primary" data-action="ready" onClick=${ready}>${label}</button>`;
  }
  const names = players.names.filter((_, seat) => !snapshot.seats[seat].ready);
  return names.length > 0 && html`<p role="status">${t("result.waiting", { names: list(names) })}</p>`;
}

/** @param {{snapshot: Snapshot}} props */
function Rematch({ snapshot }) {
  const { rematch, seat, table } = snapshot;
  const task = useTask();
  // A player always asks, since the server opens a rematch anew that it no longer has.
  const next = async () => (seat === null ? rematch : (await post(`${tablePath(table)}/rematch`)).rematch);
  /** @param {string} opened */
  function enter(opened) {
    carryOver(snapshot, opened);
    go(`/t/${opened}`);
  }
  const again = () => task.run(() => next().then(enter));
  if (seat === null && !rematch) return null;
  return html`${rematch && !task.busy && html`<p class="rematch" role="status">${t("result.rematch_waits")}</p>`}
    <button type="button" class="primary" onClick=${again}>${t(rematch ? "result.join_rematch" : "result.rematch")}</button>
    <${Problem} error=${task.error} />`;
}

/** The way on from a table that has no rematch. @param {{link: string | null}} props */
const Onward = ({ link }) =>
  html`<a class="button primary" href=${link ?? "/"}>${t(link ? "result.continue" : "nav.home")}</a>`;

/** @param {{live: Live, players: Players}} props */
function EveningOutcome({ live: { snapshot, error }, players }) {
  const { seat, table, options } = snapshot;
  const buttons = html`${options.arranged ? html`<${Onward} link=${options.link} />` : html`<${Rematch} snapshot=${snapshot} />`}
    ${!options.sealed && html`<a class="button" href="/#/evening/${table}">${t("result.all_rounds")}</a>`}
    ${!options.arranged && seat !== null && html`<a class="button" href="/#/challenge/new/${table}">${t("challenge.offer")}</a>`}`;
  const mood = seat !== null && snapshot.places[seat] === 1 ? "glad" : "";
  return html`<${Outcome} title=${winnerText(players, snapshot.places)} mood=${mood} buttons=${buttons} error=${error}>
    <${Standings} players=${players} ...${snapshot} stake=${snapshot.options.stake} />
    ${seat !== null && !options.hints && html`<${RatingChange} table=${table} />`}
  <//>`;
}

/** `snapshot` is that of the deal on the table, which may be older than the live one. @param {{live: Live, snapshot: Snapshot, players: Players}} props */
export function Results(props) {
  const { live, snapshot, players } = props;
  const [final, setFinal] = useState(false);
  const { summary, round, seat } = snapshot;
  const timed = snapshot.seconds_left !== null && snapshot.deal_number === live.snapshot.deal_number;
  const next = html`${timed && html`<${Clock} snapshot=${live.snapshot} />`}<${NextRound} ...${props} />`;
  if (final || (snapshot.finished && !round?.settlement)) return html`<${EveningOutcome} ...${props} />`;
  if (!round?.settlement)
    return html`<${Outcome} title=${t("event.passed_out")} buttons=${next} error=${live.error} />`;
  const ending = snapshot.options.practice
    ? html`<${Onward} link=${snapshot.options.link} />`
    : html`<button type="button" class=${snapshot.rematch ? "" : "primary"} onClick=${() => setFinal(true)}>${t("result.final")}</button>`;
  const buttons = html`${snapshot.rematch && html`<${Rematch} snapshot=${snapshot} />`}${snapshot.finished ? ending : next}
    ${summary && html`<a class="button" href="/#/review/${snapshot.table}/${snapshot.sheet.length}">${t(gameOf(snapshot.options.rules).reviews ? "review.title" : "review.step_through")}</a>`}`;
  const { declarer, declarer_won } = snapshot.sheet[snapshot.sheet.length - 1];
  const { key, details } = round.settlement.headline;
  const title = about(players, declarer, key, details);
  const mood = seat !== null && (seat === declarer) === declarer_won ? "glad" : "";
  return html`<${Outcome} title=${title} mood=${mood} buttons=${buttons} error=${live.error}>
    <${RoundDetails} snapshot=${snapshot} settlement=${round.settlement} players=${players} />
  <//>`;
}
