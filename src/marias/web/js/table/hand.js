import { Card } from "../parts/card.js";
import { classes, html } from "../ui.js";
import { cardName, t, told } from "../words.js";

/** @import {Decision} from "./decision.js" */
/** @import {Playback} from "./playback.js" */

/** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
function moveFocus(event) {
  const cards = [...event.currentTarget.querySelectorAll("button")];
  const here = cards.indexOf(/** @type {HTMLButtonElement} */ (event.target));
  const there = { ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: -1 }[event.key];
  if (there === undefined) return;
  event.preventDefault();
  cards.at(there % cards.length)?.focus();
}

/** @param {{playback: Playback<unknown>, decision: Decision, advised: string[]}} props */
export function Hand({ playback: { view, moment }, decision, advised }) {
  const { cards, prompt } = decision;
  const touchable = prompt.choices.some((choice) => choice.card);
  const middle = (moment.holding.length - 1) / 2;
  return html`<div class="hand" role="group" aria-label=${t("game.hand")} data-hand=${view.seat} onKeyDown=${moveFocus}>
    ${moment.holding.map((card, place) => {
      const choices = decision.choicesFor(card);
      const legal = choices.length > 0;
      const note = choices.find((choice) => choice.note)?.note;
      const fromTalon = cards && view.talon?.includes(card);
      const chosen = Boolean(cards?.picked.includes(card)) || [decision.card, decision.raised].includes(card);
      const notes = [
        card[1] === moment.trump && t("game.trump"),
        note && told(note),
        fromTalon && t("game.talon"),
      ];
      return html`<span key=${card} class="slot" style=${{ "--from-middle": place - middle }}>
        <button type="button" data-card=${card}
          class=${classes({ legal, refused: touchable && !legal, chosen, advised: advised.includes(card) })}
          aria-label=${[cardName(card), ...notes].filter(Boolean).join(", ")}
          aria-disabled=${!(legal || cards)} aria-pressed=${cards ? chosen : chosen || undefined}
          onClick=${() => decision.touch(card)}>
          <${Card} card=${card} silent />
          ${note && html`<span class="tag" aria-hidden="true">${note.details.points}</span>`}
          ${fromTalon && html`<span class="tag" aria-hidden="true">+</span>`}
        </button>
      </span>`;
    })}
  </div>`;
}
