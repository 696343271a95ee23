// Entering the cards of a round, or of an ending.

import { GameChoice, RulesChoices, rulesIn } from "../pages/options.js";
import { SUITS } from "../parts/card.js";
import { Choice, Field } from "../parts/fields.js";
import { html, SEATS } from "../ui.js";
import { rulesText, suitName, t } from "../words.js";
import { Notice, Typing } from "./asking.js";
import { Grid, placeNames, spelt } from "./grid.js";

/** @import {EndingJson, Players, Rules, SourceJson} from "../types.js" */
/** @import {BoardState} from "./state.js" */

/** @typedef {{board: BoardState, players: Players}} Props */

/** Seat 0 is forehand. @param {Rules} rules @returns {SourceJson} */
export const blankSource = (rules) => ({
  rules,
  dealer: 2,
  hands: [[], [], []],
  talon: [],
  actions: [],
  seat: 0,
  ending: null,
});

/** What the seats are called where nobody has a name. @param {number} dealer */
export const seatNames = (dealer) => SEATS.map((seat) => t(`board.seat.${(seat + 2 - dealer) % 3}`));

/** @param {Props} props */
function Setup({ board: { draft, edit } }) {
  const { source } = draft;
  const rules = rulesIn(source.rules);
  const kind = source.ending ? "ending" : draft.every_pile ? "hands" : "hand";
  /** @param {Rules} changes */
  const setRules = (changes) =>
    edit(() => ({
      source: { ...source, rules: rulesIn({ ...rules, ...changes }) },
      variations: [],
      line: [],
    }));
  /** The cards move with the reader. @param {number} seat */
  function sit(seat) {
    const hands = SEATS.map((one) => source.hands[(one + 3 - seat + (source.seat ?? 0)) % 3]);
    edit(() => ({ source: { ...source, seat, hands }, seat, pile: seat, variations: [], line: [] }));
  }
  /** @param {string} wanted */
  function setKind(wanted) {
    const ending = { ...blankSource(rules), seat: null, ending: { leader: 0, points: 0, marriages: {} } };
    const next = wanted === "ending" ? ending : source.ending ? blankSource(rules) : source;
    edit(() => ({
      source: next,
      every_pile: wanted !== "hand",
      pile: next.seat ?? 0,
      seat: next.seat ?? 0,
      variations: [],
      line: [],
    }));
  }
  return html`<div class="panel stack setup">
    <details>
      <summary>${rulesText(rules)}</summary>
      <div class="stack"><${GameChoice} chosen=${rules} onChange=${setRules} /><${RulesChoices} rules=${rules} onChange=${setRules} /></div>
    </details>
    <${Choice} label=${t("board.kind")} value=${kind} onChange=${setKind} options=${["hand", "hands", "ending"].map((one) => [one, t(`board.kind.${one}`)])} />
    ${!source.ending && html`<${Choice} label=${t("board.seat")} value=${source.seat} onChange=${sit} options=${[...seatNames(source.dealer).entries()]} />`}
  </div>`;
}

/** @param {Props & {ending: EndingJson}} props */
function EndingFields({ board: { edit }, players, ending }) {
  /** @param {Partial<EndingJson>} changes */
  const set = (changes) =>
    edit(({ source }) => ({ source: { ...source, ending: { ...(source.ending ?? ending), ...changes } } }));
  /** @param {string} suit @param {number} seat */
  const marry = (suit, seat) =>
    set({
      marriages: Object.fromEntries(
        Object.entries({ ...ending.marriages, [suit]: seat }).filter(([, by]) => by >= 0),
      ),
    });
  const seats = [...players.names.entries()];
  return html`<div class="panel stack">
    <${Choice} label=${t("board.ending.leader")} value=${ending.leader} options=${seats} onChange=${(/** @type {number} */ leader) => set({ leader })} />
    <${Field} label=${t("board.ending.points")} type="number" inputmode="numeric" min="0" defaultValue=${ending.points} onInput=${() => {}}
      onChange=${(/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) => set({ points: Number(currentTarget.value) })} />
    <details>
      <summary>${t("board.ending.marriages")}</summary>
      ${SUITS.map((suit) => html`<${Choice} label=${suitName(suit)} value=${ending.marriages[suit] ?? -1} options=${[[-1, t("board.ending.nobody")], ...seats]} onChange=${(/** @type {number} */ seat) => marry(suit, seat)} />`)}
    </details>
  </div>`;
}

/** @param {Props} props */
export function Dealing(props) {
  const { board, players } = props;
  const { source, pile, every_pile } = board.draft;
  const piles = [...source.hands, source.talon];
  const names = placeNames(players.names).slice(0, source.ending ? 3 : 4);
  const count = (/** @type {number} */ place) =>
    source.ending ? piles[place].length : `${piles[place].length}/${board.tree.sizes[place]}`;
  /** @param {string} card */
  function touch(card) {
    if (!piles.flat().includes(card)) return board.enter(spelt(card));
    const without = (/** @type {string[]} */ cards) => cards.filter((other) => other !== card);
    return board.edit(({ source }) => ({
      source: { ...source, hands: source.hands.map(without), talon: without(source.talon) },
      pile: piles.findIndex((cards) => cards.includes(card)),
    }));
  }
  return html`<div class="dealing">
    ${!source.actions.length && html`<${Setup} ...${props} />`}
    <section class="stepper">
      ${
        every_pile &&
        html`<${Choice} label=${t("board.pile")} value=${pile} onChange=${(/** @type {number} */ pile) => board.edit(() => ({ pile }))}
        options=${names.map((name, place) => [place, html`<i class="dot seat-${place}"></i> ${count(place)}<br /><bdi>${name}</bdi>`])} />`
      }
      ${!every_pile && html`<p class="told" aria-live="polite">${t(pile === 3 ? "board.touch.talon" : "board.touch.hand")} ${count(pile ?? 0)}</p>`}
      <${Grid} label=${t("board.pack")} names=${players.names} piles=${piles} onTouch=${touch} />
    </section>
    <div class="stack">
      <${Notice} ...${props} />
      ${source.ending && html`<${EndingFields} ...${props} ending=${source.ending} />`}
      <div class="panel stack">
        <${Typing} board=${board} />
        ${every_pile && html`<button type="button" class="primary" onClick=${() => board.edit(() => ({ pile: null }))}>${t("board.dealt")}</button>`}
      </div>
    </div>
  </div>`;
}
