// The lines above a table: the connection, the bots, and what happens to a seat.

import { post, tablePath } from "../api.js";
import { Dialog } from "../parts/dialog.js";
import { Problem } from "../parts/fields.js";
import { IconButton } from "../parts/icon.js";
import { html, useState, useTask } from "../ui.js";
import { cardName, list, playersOf, t, told } from "../words.js";

/** @import {Children, Snapshot} from "../types.js" */
/** @import {Live} from "./live.js" */

/** @param {string} text @param {Children[]} controls */
export const line = (text, ...controls) => html`<p><span>${text}</span>${controls}</p>`;

/** @param {string} key @param {() => void} onClick */
const button = (key, onClick) =>
  html`<button type="button" data-say=${key} onClick=${onClick}>${t(key)}</button>`;

/** @param {Snapshot["missed"]} moves */
const movesText = (moves) =>
  moves.map(({ card, words }) => (card ? cardName(card) : told(words))).join(" · ");

/** What a bot did for the reader. It stays until they act or close it. @param {{missed: Snapshot["missed"]}} props */
function Missed({ missed }) {
  const [closed, close] = useState("");
  const [listing, setListing] = useState(false);
  const all = JSON.stringify(missed);
  if (!missed.length || closed === all) return null;
  const key = missed.every((move) => move.by_clock) ? "seat.missed.clock" : "seat.missed";
  const closer = html`<${IconButton} icon="close" label=${t("ui.close")} onClick=${() => close(all)} />`;
  if (missed.length <= 2) return line(t(key, { moves: movesText(missed) }), closer);
  return html`${line(
    t("seat.missed.many"),
    button("seat.missed.show", () => setListing(true)),
    closer,
  )}
    ${
      listing &&
      html`<${Dialog} title=${t("seat.missed.title")} onClose=${() => setListing(false)}>
        ${[...new Set(missed.map((move) => move.round_number))].map(
          (number) => html`<h3>${t("game.round")} ${number}</h3>
            <div>${movesText(missed.filter((move) => move.round_number === number))}</div>`,
        )}
      <//>`
    }`;
}

/** @param {{live: Live, me: number}} props */
function ForPlayer({ live: { snapshot, ask }, me }) {
  const { seats } = snapshot;
  if (snapshot.abandoned) return !snapshot.finished && line(t("table.abandoned"));
  const { names } = playersOf(seats, me);
  /** @param {number} seat */
  function other(seat) {
    const [{ request, replaceable }, name, path] = [seats[seat], names[seat], `seats/${seat}`];
    if (request?.granted) return line(t("seat.request.granted", { name }));
    const waitingFor = request?.waiting_for ?? [];
    const no = button("seat.request.no", () => ask("DELETE", `${path}/request`));
    if (waitingFor.length && !waitingFor.includes(me))
      return line(t("seat.request.waiting", { names: list(waitingFor.map((who) => names[who])) }), no);
    if (request) {
      const yes = button("seat.request.yes", () =>
        ask("POST", `${path}/request/consent`, { id: request.id }),
      );
      return line(t("seat.request", { name }), yes, no);
    }
    const replace = button("seat.replace", () => ask("PUT", `${path}/stand-in`));
    return replaceable && !seats[me].stand_in && line(t("seat.waiting", { name }), replace);
  }
  return html`${
    seats[me].stand_in && !snapshot.finished
      ? line(
          t("seat.stood_in"),
          button("seat.take_back", () => ask("DELETE", "stand-in")),
        )
      : html`<${Missed} missed=${snapshot.missed} />`
  }${seats.map((_, seat) => seat !== me && other(seat))}`;
}

/** @typedef {{live: Live, askedFor: number | null, news: string, onAsked: () => void}} Props `news` is a text's key. */

/** @param {Props} props */
function ForSpectator({ live: { snapshot, ask }, askedFor, news, onAsked }) {
  const task = useTask();
  const { seats, table } = snapshot;
  if (askedFor !== null) {
    const key = seats[askedFor].request?.granted ? "seat.request.granted.you" : "seat.request.sent";
    return line(
      t(key),
      button("ui.cancel", () => ask("DELETE", `seats/${askedFor}/request`)),
    );
  }
  const canAgree =
    !snapshot.rematch && !snapshot.options.arranged && seats.filter((who) => who.name).length > 1;
  /** @param {number} seat */
  const askFor = (seat) => task.run(() => post(`${tablePath(table)}/seats/${seat}/request`).then(onAsked));
  return html`${news && line(t(news))}
    ${seats.map(
      ({ name, connected, request }, seat) =>
        canAgree &&
        name &&
        !connected &&
        !request &&
        line(
          t("seat.gone", { name }),
          button("seat.mine", () => askFor(seat)),
        ),
    )}
    <${Problem} error=${task.error} />`;
}

/** @param {Props} props */
export function Banner(props) {
  const { snapshot, online } = props.live;
  const { seat, bots } = snapshot;
  const seats =
    seat === null
      ? html`<${ForSpectator} ...${props} />`
      : html`<${ForPlayer} live=${props.live} me=${seat} />`;
  return html`<div class="banner" role="status">
    ${online ? html`${bots !== "ready" && line(t(`table.bots.${bots}`))}${seats}` : line(t("table.offline"))}
  </div>`;
}
