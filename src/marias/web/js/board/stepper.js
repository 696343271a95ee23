// The position: three open hands, or the whole pack where some are unknown.

import { Card, Sign, Spread } from "../parts/card.js";
import { IconButton } from "../parts/icon.js";
import { Terms } from "../parts/terms.js";
import { TrickRow } from "../table/middle.js";
import { classes, html, SEATS, useLayoutEffect } from "../ui.js";
import { about, cardName, t, told } from "../words.js";
import { Grid } from "./grid.js";

/** @import {Players} from "../types.js" */
/** @import {BoardState, Node} from "./state.js" */

/**
 * @typedef {object} Props
 * @property {BoardState} board
 * @property {Players} players
 * @property {Record<string, string>} tags
 * @property {Record<string, string>} marks
 * @property {Record<string, number[]>} [beliefs]
 * @property {(card: string) => void} onTouch
 */

/** @param {Props & {seat: number, brief?: boolean}} props */
function SeatLine({ board: { node, draft }, players, seat, brief }) {
  const declares = seat === node.declarer;
  return html`<p class=${classes({ turn: seat === node.turn })}>
    ${brief && html`<i class="dot seat-${seat}"></i>`}<bdi>${players.names[seat]}</bdi>
    ${!brief && declares && html`<span class="chip declarer">${t("game.declarer")}</span>`}
    ${!brief && !node.points && seat === draft.source.dealer && html`<span class="chip">${t("game.dealer")}</span>`}
    ${declares && node.trump && html`<${Sign} suit=${node.trump} />`}
    ${!brief && node.marriages.map((one) => one.seat === seat && html`<span class="chip marriage">+${one.points}</span>`)}
    ${!brief && node.points && html`<span class="score">${declares && node.tally ? told(node.tally) : node.points[seat]}</span>`}
  </p>`;
}

/** @param {Props & {seat: number}} props */
function OpenHand(props) {
  const { board, seat, tags, marks, onTouch } = props;
  const turn = seat === board.node.turn;
  /** @param {string} card */
  const touchable = (card) =>
    html`<button type="button" data-card=${card} aria-label=${[cardName(card), tags[card]].filter(Boolean).join(", ")} onClick=${() => onTouch(card)}>
      <small>${tags[card]}</small><${Card} card=${card} silent />
    </button>`;
  return html`<div class=${classes({ "open-hand": true, turn })}>
    <${SeatLine} ...${props} />
    <div class="spread">
      ${board.node.hands[seat].map((card) => html`<span key=${card} class=${marks[card]}>${turn ? touchable(card) : html`<${Card} card=${card} />`}</span>`)}
    </div>
  </div>`;
}

/** @param {{board: BoardState}} props */
function Steps({ board: { node, tree, show, onward } }) {
  /** @param {Node} from @returns {Node} */
  const end = (from) => {
    const next = onward(from);
    return next ? end(next) : from;
  };
  const siblings = node.before?.children ?? [];
  /** @type {Record<string, Node | undefined>} */
  const keys = {
    ArrowLeft: node.before,
    ArrowRight: onward(node),
    ArrowUp: siblings[siblings.indexOf(node) - 1],
    ArrowDown: siblings[siblings.indexOf(node) + 1],
  };
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      const typing = event.target instanceof Element && event.target.closest("input, textarea, dialog");
      if (typing || event.altKey || !keys[event.key]) return;
      event.preventDefault();
      show(keys[event.key]);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  return html`<div class=${classes({ steps: true, varied: !node.played })}>
    <${IconButton} icon="first" label=${t("review.first")} onClick=${() => show(tree.main[0])} />
    <${IconButton} icon="back" label=${t("review.previous")} onClick=${() => show(keys.ArrowLeft)} />
    <span>${node.line.length} / ${end(node).line.length}</span>
    <${IconButton} icon="next" label=${t("review.next")} onClick=${() => show(keys.ArrowRight)} />
    <${IconButton} icon="last" label=${t("review.last")} onClick=${() => show(end(node))} />
  </div>`;
}

/** @param {Props} props */
export function Stepper(props) {
  const { board, players } = props;
  const { all_known, hands, talon, gone, trick, terms, by, said, declarer, phase } = board.node;
  const { ending, hands: dealt } = board.draft.source;
  return html`<section class="stepper" aria-label=${t("board.position")}>
    ${
      all_known
        ? SEATS.map((seat) => html`<${OpenHand} ...${props} seat=${seat} />`)
        : html`<div class="legend">${SEATS.map((seat) => html`<${SeatLine} ...${props} seat=${seat} brief />`)}</div>
            <${Grid} ...${props} label=${t("board.pack")} names=${players.names} piles=${ending ? dealt : [...hands, talon]} gone=${gone} />`
    }
    <${Terms} terms=${terms} />
    <div class="open-middle">
      <${TrickRow} trick=${trick} players=${players} />
      ${talon.length > 0 && html`<figure style=${{ "--count": talon.length }}><${Spread} cards=${talon} /><figcaption>${t(declarer === null ? "game.talon" : "game.discard")}</figcaption></figure>`}
    </div>
    <p class="told" aria-live="polite">${said && by !== null && about(players, by, said.key, said.details)} ${phase === "passed_out" && t("event.passed_out")}</p>
    <${Steps} board=${board} />
  </section>`;
}
