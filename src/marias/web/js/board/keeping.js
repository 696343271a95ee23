// Keeping a board in the player's list, and its link.

import { gameOf, linkTo, post, Refused, send } from "../api.js";
import { CopyLink, Field, Problem } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { LocalOnly } from "../table/lobby.js";
import { html, useState, useTask } from "../ui.js";
import { t } from "../words.js";
import { lastPlayed } from "./state.js";

/** @import {BoardState} from "./state.js" */

/** The link names the seat, how many of the played moves were made, and the variation after them. @param {BoardState} board */
function linkOf({ draft, node }) {
  const fork = lastPlayed(node).line.length;
  const moves = node.line.slice(fork).map((move) => move.replaceAll(" ", "_"));
  return linkTo(["/#/board", draft.id, draft.seat, fork, ...moves].join("/"));
}

/** @param {string[]} path after the board's id @param {string[]} played */
export const placeIn = ([seat, fork, ...moves], played) =>
  /^[012]$/.test(seat) && {
    seat: Number(seat),
    line: [
      ...played.slice(0, Number(fork)),
      ...moves.filter(Boolean).map((move) => move.replaceAll("%2B", "+").replaceAll("_", " ")),
    ],
  };

/** @param {{board: BoardState}} props */
export function Keeping({ board }) {
  const { source, variations, comments, title, line, seat, id } = board.draft;
  const usual = t(`option.game.${gameOf(source.rules).game}`);
  const content = { source, variations, comments, title: title.trim() || usual };
  const [kept, setKept] = useState("");
  const task = useTask();
  async function keep() {
    const body = { ...content, line, seat };
    const add = async () => board.change({ id: (await post("/api/boards", body)).id });
    // It may have been deleted from the list meanwhile.
    await (id
      ? send("PUT", `/api/boards/${id}`, body).catch((error) =>
          error instanceof Refused && error.status === 404 ? add() : Promise.reject(error),
        )
      : add());
    setKept(JSON.stringify(content));
  }
  return html`<h2>${t("board.keep.title")}</h2>
    <${Field} label=${t("board.name")} value=${title} placeholder=${usual} maxLength="80" onInput=${(/** @type {string} */ title) => board.change({ title })} />
    ${
      kept === JSON.stringify(content)
        ? html`<${CopyLink} label=${t("board.link")} link=${linkOf(board)} /><p class="quiet">${t("board.kept")} <a href="/#/boards">${t("board.list")}</a></p><${LocalOnly} />`
        : html`<button type="button" class="primary" onClick=${() => task.run(keep)}><${Icon} name="link" />${t("board.keep")}</button>`
    }
    <${Problem} error=${task.error} />`;
}
