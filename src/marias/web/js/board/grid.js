// The pack as four rows of eight.

import { Sign, SUITS } from "../parts/card.js";
import { classes, html } from "../ui.js";
import { cardName, percent, rankIndex, t } from "../words.js";

const PACK = SUITS.flatMap((suit) => [..."ATKQJ987"].map((rank) => rank + suit));

/** The three seats, and the talon. @param {string[]} names */
export const placeNames = (names) => [...names, t("game.talon")];

/** With a suit sign, a card means the same in every language. @param {string} card */
export const spelt = ([rank, suit]) => rank + "♣♠♥♦"[SUITS.indexOf(suit)];

/** A card within a line of text. @param {{card: string}} props */
export const Token = ({ card }) =>
  html`<span class="token suit-${card[1]}" role="img" aria-label=${cardName(card)}>${rankIndex(card[0])}<${Sign} suit=${card[1]} silent /></span>`;

/**
 * @param {object} props
 * @param {string} props.label
 * @param {string[]} props.names of the seats
 * @param {string[][]} props.piles the cards that are known to lie in each hand, and in the talon
 * @param {string[]} [props.gone]
 * @param {Record<string, number[]>} [props.beliefs] a card's chance of lying in each of those places
 * @param {Record<string, string>} [props.tags]
 * @param {Record<string, string>} [props.marks] a class for some cards
 * @param {(card: string) => void} [props.onTouch]
 */
export function Grid({ label, names, piles, gone = [], beliefs = {}, tags = {}, marks = {}, onTouch }) {
  const places = placeNames(names);
  /** @param {string} card */
  function cell(card) {
    const place = piles.findIndex((pile) => pile.includes(card));
    const chances = place < 0 ? beliefs[card] : undefined;
    const where =
      chances?.flatMap((chance, one) => (chance ? [`${places[one]} ${percent(chance)}`] : [])) ?? [];
    const name = [
      cardName(card),
      gone.includes(card) ? t("board.gone") : places[place],
      ...where,
      !chances && tags[card],
    ]
      .filter(Boolean)
      .join(", ");
    const looks = classes({
      [`placed seat-${place}`]: place >= 0,
      gone: gone.includes(card),
      [marks[card]]: marks[card],
    });
    const kind = onTouch
      ? { type: "button", disabled: gone.includes(card), onClick: () => onTouch(card) }
      : { role: "img" };
    return html`<${onTouch ? "button" : "div"} key=${card} class="cell ${looks}" data-card=${card} aria-label=${name} title=${name} ...${kind}>
      <${Token} card=${card} />
      ${tags[card] && html`<small>${tags[card]}</small>`}
      ${chances && html`<span class="shares">${chances.map((chance, one) => html`<i class="seat-${one}" style=${{ flexGrow: chance }}></i>`)}</span>`}
    <//>`;
  }
  return html`<div class="pack" role="group" aria-label=${label}>${PACK.map(cell)}</div>`;
}
