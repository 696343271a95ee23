// The check of a finished round's shuffle, as docs/formats.md states it.

import { SUITS } from "../parts/card.js";
import { Problem } from "../parts/fields.js";
import { html, useLoad } from "../ui.js";
import { t } from "../words.js";
import { noteOf } from "./cuts.js";

/** @import {RoundRecord, Snapshot, Summary, View} from "../types.js" */

const PACK = SUITS.flatMap((suit) => [..."789JQKTA"].map((rank) => rank + suit));

/** @param {string[]} cards */
const unordered = (cards) => cards.toSorted().join();

/** @param {RoundRecord} record @param {string} key @param {(text: string) => string} sha256 */
function wasDealtBy({ hands, talon }, key, sha256) {
  const pack = PACK.map((card) => `${sha256(`${key} ${card}`)}${card}`)
    .sort()
    .map((line) => line.slice(-2));
  const sameHands = hands.every((hand) => unordered(pack.splice(0, hand.length)) === unordered(hand));
  return (
    sameHands && (talon.length > 2 ? pack.join() === talon.join() : unordered(pack) === unordered(talon))
  );
}

/** Each card on the table came from its player's hand, unless it was in the talon or was swapped or laid away. @param {RoundRecord} record @param {View} view */
function wasPlayed({ hands, talon, actions }, { events }) {
  const moved = new Set(talon);
  return events.slice(1).every(({ card, seat = 0 }, index) => {
    const held = !card || hands[seat].includes(card) || moved.has(card);
    for (const word of actions[index]?.split(" ") ?? []) moved.add(word);
    return held;
  });
}

/** @param {Snapshot} snapshot @param {Summary} summary @param {View} view */
export async function verdict({ table, deal_number }, { record, shuffle }, view) {
  const { commitment, cut = "", hand } = noteOf(table, deal_number);
  if (!shuffle) return commitment && "missing";
  const { sha256 } = await import("../../vendor/sha256.js");
  const sound =
    sha256(shuffle.seed) === (commitment ?? shuffle.commitment) &&
    wasDealtBy(record, [shuffle.seed, ...shuffle.cuts].join(" "), sha256) &&
    wasPlayed(record, view) &&
    (view.seat === null || !hand || unordered(hand) === unordered(record.hands[view.seat]));
  if (!sound) return "failed";
  if (!commitment) return "unseen";
  return shuffle.cuts.includes(cut) ? "checked" : "uncut";
}

/** @param {{snapshot: Snapshot, summary: Summary, view: View}} props */
export function Proof({ snapshot, summary, view }) {
  const { data } = useLoad(() => verdict(snapshot, summary, view), [snapshot.deal_number]);
  if (data === "failed" || data === "missing") return html`<${Problem} text=${t(`shuffle.${data}`)} />`;
  return data ? html`<p class="proof quiet">${t(`shuffle.${data}`)}</p>` : null;
}
