import { gameOf } from "../api.js";
import { Opener } from "../parts/dialog.js";
import { IconButton } from "../parts/icon.js";
import { Sheet } from "../parts/sheet.js";
import { settings } from "../settings.js";
import { html, useTask } from "../ui.js";
import { bySeat, errorText, playersOf, t } from "../words.js";
import { MemoryAid, useHint } from "./aids.js";
import { Clock, MoreTime, Phrases, Remarks, Sharing, useCountdown } from "./friends.js";
import { Agreement } from "./lobby.js";
import { usePlayback } from "./playback.js";
import { Results } from "./results.js";
import { CardTable } from "./table.js";

/** @import {Children, View} from "../types.js" */

/** @param {import("../types.js").Snapshot} known @param {number | null} secondsLeft until the deal in play is the last */
function titleOf({ round_number: number, options, taken_back }, secondsLeft) {
  if (options.practice || taken_back.includes(number)) return t("table.practice");
  if (secondsLeft === null) return t("game.round_of", { number, rounds: options.rounds });
  if (!secondsLeft) return t("table.last_deal");
  return t("table.time_left", { number, minutes: Math.ceil(secondsLeft / 60) });
}

/** An evening in progress. @param {{live: import("./live.js").Live, view: View, banner: Children}} props */
export function Evening({ live, view, banner }) {
  const { snapshot } = live;
  const { seat, seats, options } = snapshot;
  const playback = usePlayback(snapshot.deal_number, view, snapshot, {
    claimedAt: snapshot.claimed?.index,
    watching: seat === null,
  });
  const { known, moment } = playback;
  const players = playersOf(seats, seat);
  const hint = useHint(snapshot);
  const aided = options.hints && seat !== null;
  const over = moment.turn === null && playback.stage === "resting";
  const error = live.error ?? hint.error;
  const secondsLeft = useCountdown(snapshot, snapshot.last_deal_in);
  const people = seats.filter((who) => !who.bot).length;
  const takeBack = useTask();
  const sheet = html`<${Sheet} players=${players} ...${known} stake=${options.stake} /><${Agreement} snapshot=${snapshot} />`;
  const passing = playback.settled && snapshot.pass_in !== null && view.legal.length > 0;
  const onlyPass = passing && view.legal.length === 1;
  const answers =
    playback.view.seat === null
      ? html`<span class="chip">${t(seat === null ? "table.watching" : "table.sitting_out")}</span>`
      : passing && html`<${MoreTime} live=${live} />`;

  const tools = html`
    ${aided && gameOf(options.rules).hints && html`<${IconButton} icon="hint" label=${t("hint.title")} disabled=${!playback.settled || !view.legal.length} onClick=${hint.ask} />`}
    ${aided && people === 1 && html`<${IconButton} icon="undo" label=${t("table.undo")} disabled=${!playback.settled || !snapshot.can_take_back} onClick=${() => takeBack.run(() => live.act("undo"))} />`}
    ${seat !== null && people > 1 && html`<${Phrases} live=${live} />`}
    <span class="without-side"><${Opener} icon="sheet" title=${t("game.sheet")}>${sheet}<//></span>`;
  const aid = html`${snapshot.seconds_left !== null && !over && html`<${Clock} snapshot=${snapshot} />`}
    ${aided && settings.memoryAid && moment.phase === "playing" && html`<${MemoryAid} snapshot=${known} players=${bySeat(players, known.seating)} />`}`;

  return html`<${CardTable} playback=${playback} players=${players} seats=${seats} seating=${known.seating} totals=${known.totals} onAct=${live.act}
    title=${titleOf(known, snapshot.last_deal_in === null ? null : secondsLeft)} exit=${options.link ?? "/"} tools=${tools} aid=${aid} side=${sheet}
    notice=${error ? errorText(error) : ""}
    advice=${hint.action} coach=${hint.words}
    answers=${answers} claim=${view.claim} paused=${onlyPass || snapshot.abandoned} idle=${onlyPass && t("table.only_pass")}
    banner=${banner} people=${seat === null || seats[seat].stand_in ? 0 : people}
    preferences=${!options.arranged && html`<${Sharing} snapshot=${snapshot} />`}
    cover=${over && html`<${Results} live=${live} snapshot=${known} players=${players} /><${Remarks} seats=${seats} players=${players} />`} />`;
}
