// What lessons and puzzles share: a table with nobody real at it.

import { Spread } from "../parts/card.js";
import { Dialog } from "../parts/dialog.js";
import { TrickRow } from "../table/middle.js";
import { html, SEATS, useEffect, useRef, useState } from "../ui.js";
import { t } from "../words.js";

export const STAGED_SEATS = SEATS.map(() => ({ name: null, bot: null }));

/**
 * The way on, which takes the keyboard when it appears.
 * @param {{href: string, label: string, onClick?: () => void}} props
 */
export function Onward({ label, ...attributes }) {
  const link = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => link.current?.focus(), []);
  return html`<a ref=${link} class="button primary" ...${attributes}>${label}</a>`;
}

/**
 * All that the seat saw before the position, since nobody was there to remember it.
 * @param {{view: import("../types.js").View, players: import("../types.js").Players}} props
 */
export function History({ view, players }) {
  const [open, setOpen] = useState(false);
  const known = view.discard ?? view.talon;
  if (view.declarer === null || !(known || view.tricks.length)) return null;
  return html`<button type="button" onClick=${() => setOpen(true)}>${t("puzzle.history")}</button>
    ${
      open &&
      html`<${Dialog} title=${t("puzzle.history")} onClose=${() => setOpen(false)}>
        ${known && html`<h3>${t(view.discard ? "game.discard" : "game.talon")}</h3><${Spread} apart cards=${known} />`}
        ${view.tricks.map(
          (trick, index) =>
            html`<h3>${t("game.trick")} ${index + 1}</h3><${TrickRow} trick=${trick} players=${players} />`,
        )}
      <//>`
    }`;
}
