// What a table needs once other people sit at it.

import { post, server, tablePath } from "../api.js";
import { Dialog, Opener } from "../parts/dialog.js";
import { CopyLink, Problem } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { html, useMemo, useState, useTask, useTicks } from "../ui.js";
import { t } from "../words.js";
import { InviteCode, InviteLink, LocalOnly } from "./lobby.js";
import { usePhrase } from "./seat.js";

/** @import {Players, Seat, Snapshot} from "../types.js" */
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

/** Whole seconds left of those that a snapshot gave. @param {Snapshot} snapshot @param {number | null} seconds */
export function useCountdown(snapshot, seconds) {
  const due = useMemo(() => Date.now() + (seconds ?? 0) * 1000, [snapshot]);
  useTicks(seconds !== null);
  return Math.max(0, Math.ceil((due - Date.now()) / 1000));
}

/** Stops the countdown to a pass. Every hand is offered it, so that using it gives no hand away. @param {{live: Live}} props */
export function MoreTime({ live: { snapshot, act } }) {
  const seconds = useCountdown(snapshot, snapshot.pass_in);
  return html`<button type="button" class="glossed" data-action="wait" onClick=${() => act("wait")}>
    ${t("table.more_time")} <small role="timer">${t("table.pass_in", { seconds })}</small>
  </button>`;
}

/** @param {{snapshot: Snapshot}} props */
export function Clock({ snapshot }) {
  const seconds = useCountdown(snapshot, snapshot.seconds_left);
  return html`<span class="clock ${seconds <= 10 ? "short" : ""}" role="timer" aria-label=${t("option.clock")}>
    <${Icon} name="clock" />${seconds}
  </span>`;
}

/** @param {{name: string, phrase: Seat["phrase"]}} props */
function Remark({ name, phrase }) {
  const text = usePhrase(phrase);
  return text ? html`<p><bdi>${name}</bdi>: <b>${text}</b></p>` : null;
}

/** The phrases, while a result hides the seats. @param {{seats: Seat[], players: Players}} props */
export const Remarks = ({ seats, players }) =>
  html`<div class="remarks" aria-live="polite">
    ${seats.map((who, seat) => html`<${Remark} name=${players.names[seat]} phrase=${who.phrase} />`)}
  </div>`;

/** Links for moving one's own seat, and for spectators. @param {{snapshot: Snapshot}} props */
export function Sharing({ snapshot }) {
  const [move, setMove] = useState(/** @type {{url: string, qr: string} | null} */ (null));
  const task = useTask();
  const someoneAway = snapshot.seats.some((who) => who.name && !who.connected);
  const askForCode = () => task.run(() => post(`${tablePath(snapshot.table)}/transfer`).then(setMove));
  return html`${snapshot.seat !== null && html`<button type="button" data-say="seat.move" onClick=${askForCode}>${t("seat.move")}</button>`}
    <${Problem} error=${task.error} />
    ${
      move
        ? html`<${Dialog} title=${t("seat.move")} onClose=${() => setMove(null)}>
          <p><a href="/#/player">${t("seat.move_player")}</a></p>
          <p>${t("seat.move_help")}</p>
          <${CopyLink} label=${t("seat.move")} link=${move.url} />
          <img class="qr" src=${move.qr} alt=${t("lobby.qr")} />
          <${LocalOnly} />
        <//>`
        : html`<h3>${t("lobby.spectators")}</h3><${InviteLink} table=${snapshot.table} />
          ${someoneAway && html`<p class="quiet">${t("seat.lost_help")}</p><${InviteCode} table=${snapshot.table} />`}`
    }`;
}
