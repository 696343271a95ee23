// The ways to the board that need no record: a new round, a kept board, and a seat's view at a table.

import { get, send, tablePath } from "../api.js";
import { rulesIn } from "../pages/options.js";
import { Problem } from "../parts/fields.js";
import { IconButton } from "../parts/icon.js";
import { Page, Waiting, WaitingPage } from "../parts/page.js";
import { settings } from "../settings.js";
import { html, useLoad, useTask } from "../ui.js";
import { date, t } from "../words.js";
import { Board } from "./board.js";
import { blankSource } from "./dealing.js";
import { placeIn } from "./keeping.js";

/** @import {KeptBoard, ListedBoard, SourceJson} from "../types.js" */

/** @param {{path: string[]}} props */
function KeptPage({ path: [id, ...place] }) {
  /** @type {() => Promise<KeptBoard & {board: {source: SourceJson}}>} */
  const read = () => get(`/api/boards/${encodeURIComponent(id)}`);
  const load = useLoad(read, []);
  if (!load.data) return html`<${WaitingPage} title=${t("board.title")} load=${load} />`;
  const { board, own } = load.data;
  const draft = { ...board, ...placeIn(place, board.source.actions), id: own ? id : "", placed: true };
  return html`<${Board} source=${board.source} draft=${draft} foreign=${!own} />`;
}

/** @param {{path: string[]}} props */
export const BoardPage = ({ path }) =>
  path[0]
    ? html`<${KeptPage} path=${path} />`
    : html`<${Board} name="board" source=${blankSource(rulesIn(settings))} draft=${{ pile: 0 }} />`;

/** @param {{path: string[]}} props */
export function ViewPage({ path: [table] }) {
  const load = useLoad(() => get(`${tablePath(table)}/board`), []);
  if (!load.data) return html`<${WaitingPage} title=${t("board.title")} load=${load} />`;
  return html`<${Board} source=${load.data} at=${load.data.actions.length}>
    <a class="button primary" href="/t/${table}">${t("review.back")}</a>
  <//>`;
}

export function BoardsPage() {
  /** @type {() => Promise<{boards: ListedBoard[]}>} */
  const list = () => get("/api/boards");
  const load = useLoad(list, []);
  const task = useTask();
  /** @param {string} id */
  const remove = (id) =>
    confirm(t("board.remove.question")) &&
    task.run(() => send("DELETE", `/api/boards/${id}`).then(load.retry));
  const boards = load.data?.boards;
  return html`<${Page} title=${t("board.list")}>
    ${!boards && html`<${Waiting} load=${load} />`}
    ${boards?.length === 0 && html`<p class="panel">${t("board.none")}</p>`}
    ${
      boards?.[0] &&
      html`<ul class="panel rows">
        ${boards.map(
          ({ id, title, updated }) => html`<li key=${id}>
            <a href="/#/board/${id}"><span class="grow"><b><bdi>${title || t("board.title")}</bdi></b><small>${date(updated)}</small></span></a>
            <${IconButton} icon="bin" label=${t("board.remove")} onClick=${() => remove(id)} />
          </li>`,
        )}
      </ul>`
    }
    <${Problem} error=${task.error} />
    <div class="buttons">
      <a class="button primary" href="/#/board">${t("board.enter")}</a>
      <a class="button" href="/#/upload">${t("upload.title")}</a>
    </div>
  <//>`;
}
