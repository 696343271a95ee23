// The table itself, for an evening, a lesson and a puzzle alike.

import { Sign, Spread } from "../parts/card.js";
import { Opener } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { useTitle } from "../parts/page.js";
import { Preferences } from "../parts/preferences.js";
import { Terms } from "../parts/terms.js";
import { sound } from "../sound.js";
import { classes, html, SEATS, useEffect, useLayoutEffect } from "../ui.js";
import { bySeat, suitName, t } from "../words.js";
import { useDecision } from "./decision.js";
import { Hand } from "./hand.js";
import { Middle, TrickRow } from "./middle.js";
import { useMotion } from "./motion.js";
import { Log, trickText } from "./narration.js";
import { useOnlyCard } from "./onlycard.js";
import { Prompt } from "./prompt.js";
import { SeatPlate, SittingOut } from "./seat.js";

/** @import {Children, Players, Seat, Text} from "../types.js" */
/** @import {Playback} from "./playback.js" */

/** @param {{playback: Playback<unknown>, players: Players}} props */
function LastTrick({ playback: { moment, view }, players }) {
  const trick = moment.tricks.at(-1);
  return html`${trick && html`<${TrickRow} trick=${trick} players=${players} /><p>${trickText(players, trick, moment)}</p>`}
    ${trick && view.discard && html`<h3>${t("game.discard")}</h3>`}
    ${view.discard && html`<${Spread} apart cards=${view.discard} />`}`;
}

/**
 * @param {object} props
 * @param {Playback<unknown>} props.playback
 * @param {Players} props.players by chair, like `seats` and `totals`
 * @param {Seat[]} props.seats
 * @param {number[]} [props.seating] the chair in each seat
 * @param {(action: string) => Promise<unknown>} props.onAct shows its own failure, as `notice`
 * @param {string} props.title
 * @param {string} props.exit where the way out leads
 * @param {number[]} [props.totals]
 * @param {boolean} [props.paused] nothing may be played
 * @param {number} [props.people] at a real table, where an only card may be played for the reader
 * @param {string} [props.idle] why not, on the reader's own turn
 * @param {Text | null} [props.claim] offers to end the round. Lessons and puzzles have none
 * @param {string} [props.notice] something that went wrong
 * @param {string} [props.advice] an action to point at
 * @param {Children} [props.coach] a lesson's or a hint's words
 * @param {Children} [props.answers] further buttons under those words
 * @param {Children} [props.tools] for the bar
 * @param {Children} [props.preferences] for the settings
 * @param {Children} [props.banner] under the bar
 * @param {Children} [props.aid] above the middle
 * @param {Children} [props.side] beside the table, where there is room
 * @param {Children} [props.cover] over the table
 */
export function CardTable(props) {
  const { playback, seats, seating = SEATS, totals, advice = "", cover } = props;
  const players = bySeat(props.players, seating);
  const { moment, view } = playback;
  const out = seats.findIndex((_, chair) => !seating.includes(chair));
  const decision = useDecision(playback, props.onAct, Boolean(props.paused));
  useOnlyCard(decision, view, props.people ?? 0);
  const felt = useMotion(playback);
  useTitle(decision.mine ? `${t("game.your_turn")} · ${props.title}` : props.title);

  useEffect(() => {
    if (decision.mine && moment.event.seat !== view.seat) sound("turn");
  }, [decision.mine]);

  // A hint answers the question that a refused card raised.
  useLayoutEffect(() => {
    if (advice) decision.change({ refusal: null });
  }, [advice]);

  /** Put the keyboard where the next choice is, or on the table until there is one. */
  function focusChoice() {
    const hand = decision.cards ? ".hand button" : ".hand .legal";
    const choice =
      (!decision.card && felt.current?.querySelector(hand)) ||
      felt.current?.querySelector(".prompt button:enabled");
    (decision.mine && choice instanceof HTMLElement ? choice : felt.current)?.focus({ preventScroll: true });
  }
  // Whoever is busy in the bar or a dialog keeps the focus, until the dialog closes.
  useEffect(() => {
    if (decision.mine && !document.activeElement?.closest("dialog, .bar:has(:focus-visible)")) focusChoice();
  }, [decision.mine, decision.card, decision.step, moment.count]);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    // A held Enter key must not play card after card.
    if (event.repeat && ["Enter", " "].includes(event.key)) event.preventDefault();
    if (event.key === "Escape" && (decision.card || decision.raised)) decision.change({ card: "" });
  }

  const onlyDiscard = !moment.tricks.length && view.discard;
  return html`<div class=${classes({ room: true, "with-side": props.side })} onKeyDown=${onKeyDown} onCloseCapture=${focusChoice}>
    <header class="bar">
      <a class="icon-button" href=${props.exit} aria-label=${t("table.leave")} title=${t("table.leave")}><${Icon} name="back" /></a>
      <h1>${props.title}</h1>
      ${
        moment.trump &&
        html`<p class="trump"><small>${t("game.trump")}</small><${Sign} suit=${moment.trump} /><span aria-hidden="true">${suitName(moment.trump)}</span></p>`
      }
      <${Terms} terms=${moment.terms}>
        ${out >= 0 && html`<${SittingOut} name=${props.players.names[out]} who=${seats[out]} total=${totals?.[out]} />`}
      <//>
      <div class="tools">
        <${Opener} icon="trick" title=${t(onlyDiscard ? "game.discard" : "game.last_trick")} disabled=${!moment.tricks.length && !onlyDiscard}>
          <${LastTrick} playback=${playback} players=${players} />
        <//>
        ${props.tools}
        <${Preferences}>${props.preferences}<//>
      </div>
    </header>
    <main class="cloth">
      ${props.banner}
      <div ref=${felt} class="felt" tabindex="-1" inert=${Boolean(cover)} data-open=${decision.open} data-phase=${moment.phase} data-count=${moment.count}>
        ${seating.map(
          (chair, seat) =>
            html`<${SeatPlate} playback=${playback} players=${players} seat=${seat} chair=${chair} who=${seats[chair]} total=${totals?.[chair]} deals=${out < 0 && seat === view.dealer} />`,
        )}
        <div class="middle"><${Middle} playback=${playback} decision=${decision} players=${players} /></div>
        ${view.seat !== null && html`<${Hand} playback=${playback} decision=${decision} advised=${advice.split(" ")} />`}
        <${Prompt} playback=${playback} decision=${decision} players=${players} advice=${advice} idle=${props.idle} claim=${props.claim} notice=${props.notice} coach=${props.coach}>
          ${props.answers}
        <//>
        ${props.aid}
      </div>
      ${cover && html`<div class="cover">${cover}</div>`}
    </main>
    <aside class="side">
      ${props.side && html`<div class="side-top" tabindex="0">${props.side}</div>`}
      <${Log} players=${players} past=${playback.past} />
    </aside>
  </div>`;
}
