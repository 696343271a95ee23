import { Back, Sign } from "../parts/card.js";
import { Icon } from "../parts/icon.js";
import { classes, html, useEffect, useState } from "../ui.js";
import { figure, t, told } from "../words.js";

/** @import {Players, Seat} from "../types.js" */
/** @import {Playback} from "./playback.js" */

const PLACES = ["near", "right", "left"];

/** Where a seat is drawn. Play goes to the right, so the next seat sits there. @param {number} seat @param {number | null} me */
export const placeOf = (seat, me) => PLACES[(seat - (me ?? 0) + 3) % 3];

/** @param {{chair: number, who: Seat}} props */
export const Avatar = ({ chair, who }) =>
  html`<span class="avatar seat-${chair}"><${Icon} name=${who.bot || who.program || who.stand_in ? "bot" : "person"} /></span>`;

/** A set phrase, for a few seconds. @param {Seat["phrase"]} phrase */
export function usePhrase(phrase) {
  const [lapsed, lapse] = useState(/** @type {number | undefined} */ (undefined));
  useEffect(() => {
    const timer = setTimeout(() => phrase && lapse(phrase.id), 5000);
    return () => clearTimeout(timer);
  }, [phrase?.id]);
  return phrase && phrase.id !== lapsed ? t(`phrase.${phrase.code}`) : "";
}

/** @param {Seat} who */
export function presence(who) {
  if (who.stand_in) return t("seat.stand_in");
  if (who.bot) return t(`level.${who.bot}`);
  if (who.program) return t("seat.program");
  return who.connected === false ? t("seat.away") : "";
}

/** The dealer at a table of four. @param {{name: string, who: Seat, total: number}} props */
export function SittingOut({ name, who, total }) {
  const phrase = usePhrase(who.phrase);
  return html`<li class="chip sitting-out" aria-live="polite">
    <bdi>${name}</bdi>${phrase ? `: ${phrase}` : ` (${figure(total)}): ${t("game.dealer")}`}
  </li>`;
}

/** @param {Playback<unknown>} playback @param {number} seat */
function role({ view, moment: { declarer } }, seat) {
  if (declarer === null) return seat === view.forehand ? "forehand" : "";
  if (seat === declarer) return "declarer";
  return view.seat === null || [seat, declarer].includes(view.seat) ? "defender" : "partner";
}

/** @param {{playback: Playback<unknown>, players: Players, seat: number, chair: number, who: Seat, total?: number, deals: boolean}} props */
export function SeatPlate({ playback, players, seat, chair, who, total, deals }) {
  const { view, settledView, moment, stage } = playback;
  const own = seat === view.seat;
  const won = moment.tricks.filter((trick) => trick.winner === seat);
  const marriages = moment.marriages.filter((marriage) => marriage.seat === seat);
  const part = role(playback, seat);
  const phrase = usePhrase(who.phrase);
  const call = !own && moment.calls[seat];
  const turn = moment.turn === seat && stage === "resting";
  const tricks = t("seat.tricks", { count: won.length });
  const points = t("game.points", { count: won.reduce((sum, trick) => sum + trick.points, 0) });
  return html`<section data-seat=${seat} aria-label="${t("game.seat", { number: seat + 1 })}: ${players.names[seat]}"
    class="seat ${placeOf(seat, view.seat)} ${classes({ turn, away: who.connected === false })}">
    <div class="plate">
      <${Avatar} chair=${chair} who=${who} />
      <div class="who"><bdi>${players.names[seat]}</bdi><small>${presence(who)}</small></div>
      ${total !== undefined && html`<b class="total" title=${t("game.sheet")}><span class="unseen">${t("game.sheet")}: </span>${figure(total)}</b>`}
      <div class="chips">
        ${turn && html`<span class="unseen">${t("seat.turn")}</span>`}
        ${part && html`<span class="chip ${part}">${t(`game.${part}`)}</span>`}
        ${deals && html`<span class="chip">${t("game.dealer")}</span>`}
      </div>
      <div class="taken">
        ${
          own && settledView.tally
            ? html`<b>${told(settledView.tally)}</b>`
            : won.length > 0 &&
              (
                moment.counts_points
                  ? html`<span><span class="count">${tricks} · </span>${points}</span>`
                  : tricks
              )
        }
        ${marriages.map(
          ({ suit, points }) => html`<span class="chip marriage" title=${t("table.marriage", { points })}>
            <span class="unseen">${t("game.marriages")}</span><${Sign} suit=${suit} />${points}
          </span>`,
        )}
      </div>
    </div>
    ${!own && html`<div class="backs" data-hand=${seat}>${Array.from({ length: moment.sizes[seat] }, () => html`<${Back} />`)}</div>`}
    <p class="bubble" aria-live="polite">${phrase || (call && html`<span aria-hidden="true">${told(call)}</span>`)}</p>
  </section>`;
}
