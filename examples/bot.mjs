// A bot for Node.js that keeps an eye on its partner. Try it: marias arena "cmd:node examples/bot.mjs" random
import { createInterface } from "node:readline";

/**
 * The fields of a view that this bot reads. A card is its rank and its suit, as in "TH".
 * @typedef {object} View
 * @property {string} phase
 * @property {number} seat
 * @property {number} declarer
 * @property {number} leader
 * @property {string} trump
 * @property {string[]} holding
 * @property {string[]} trick
 * @property {string[]} legal
 */

/** @param {string} card */
const rank = (card) => "789JQKTA".indexOf(card[0]);

/** @param {string[]} cards */
const lowToHigh = (cards) => [...cards].sort((a, b) => rank(a) - rank(b));

/** @param {string[]} hand */
function longestSuit(hand) {
  const suits = [..."CSHD"].map((suit) => hand.filter((card) => card[1] === suit));
  return suits.sort((a, b) => b.length - a.length)[0];
}

/** @param {View} view */
function play({ seat, declarer, leader, trump, trick, legal }) {
  const cards = lowToHigh(
    legal.filter((action) => action.startsWith("play")).map((action) => action.slice(5)),
  );
  if (trick.length === 0) return `play ${cards.find((card) => card[0] === "A") ?? cards[0]}`;
  /** @type {(card: string, best: string) => boolean} */
  const beats = (card, best) => (card[1] === best[1] ? rank(card) > rank(best) : card[1] === trump);
  const best = trick.reduce((best, card) => (beats(card, best) ? card : best));
  const holder = (leader + trick.indexOf(best)) % 3;
  const partnerHasIt = seat !== declarer && holder !== declarer && trick.length === 2;
  return `play ${partnerHasIt ? cards.at(-1) : (cards.find((card) => beats(card, best)) ?? cards[0])}`;
}

/** @param {View} view */
function choose(view) {
  const hand = view.holding;
  if (view.phase === "playing")
    return view.legal.find((action) => /^(marriage|swap)/.test(action)) ?? play(view);
  const trumps = longestSuit(hand);
  if (view.phase === "bidding") {
    return trumps.length + hand.filter((card) => "AT".includes(card[0])).length >= 7 ? "take" : "pass";
  }
  const [first, second] = lowToHigh(hand.filter((card) => !trumps.includes(card)));
  return `declare ${trumps[0][1]} ${first} ${second}`;
}

for await (const line of createInterface({ input: process.stdin })) console.log(choose(JSON.parse(line)));
