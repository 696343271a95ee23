// One puzzle: /#/puzzle/ID/SET, where the set is the list that the next one comes from.
// Once it is solved, /board after that shows its deal on the analysis board.

import { get, post } from "../api.js";
import { Dialog } from "../parts/dialog.js";
import { WaitingPage } from "../parts/page.js";
import { remember, settings } from "../settings.js";
import { usePlayback } from "../table/playback.js";
import { CardTable } from "../table/table.js";
import { html, useLoad, useState, useTask } from "../ui.js";
import { date, errorText, playersOf, rulesText, t, told } from "../words.js";
import { isOpen, ownMistakes, puzzlesOf, setsOf } from "./puzzles.js";
import { useSession } from "./session.js";
import { History, Onward, STAGED_SEATS } from "./staged.js";

/** @import {Children, PosedPuzzle, PuzzleVerdict, RoundRecord} from "../types.js" */

const isOwn = (/** @type {string} */ id) => id.startsWith("own-");

/** @param {PosedPuzzle} puzzle @param {number} points */
const lossText = ({ view }, points) =>
  t(`puzzle.loss.${view.rules.scoring ? "points" : "stakes"}`, { points });

const betterText = (/** @type {PuzzleVerdict["best_words"]} */ words) =>
  t("review.better", { action: told(words) });

/** The next one that is still to be solved, if any. @param {PosedPuzzle} puzzle @param {string} set */
async function following({ id, game }, set) {
  if (isOwn(id)) return (await ownMistakes()).find((one) => one.ready && one.id !== id);
  const all = (await puzzlesOf(game)).filter((one) => one.id === id || setsOf(one).includes(set));
  const place = all.findIndex((one) => one.id === id);
  return [...all.slice(place + 1), ...all.slice(0, place)].find(isOpen);
}

/** Every answer to each move, with its cost and its reason. @param {{puzzle: PosedPuzzle, done: PuzzleVerdict[], board: string}} props */
function Answers({ puzzle, done, board }) {
  const [open, setOpen] = useState(false);
  const own = done[0].mistake;
  return html`<button type="button" onClick=${() => setOpen(true)}>${t("puzzle.answers")}</button>
    ${
      open &&
      html`<${Dialog} title=${t("puzzle.answers")} onClose=${() => setOpen(false)}>
        <p class="quiet">${puzzle.themes.map((theme) => t(`puzzle.set.${theme}`)).join(" · ")}</p>
        <a class="button" href=${own ? `/#/review/${own.table}/${own.number}/${puzzle.view.actions.length}` : board}>${t("board.open")}</a>
        ${done.map(
          (
            { answers, best_words },
            move,
          ) => html`${done.length > 1 && html`<h3>${t("puzzle.move", { move: move + 1, moves: done.length })}</h3>`}
            <ul class="rated">
              ${answers.map(
                ({ words, right, loss, why, contrast }) => html`<li class=${right ? "right" : ""}>
                  <b>${told(words)}</b>
                  <small>${right ? t("puzzle.right") : lossText(puzzle, loss)}</small>
                  ${!right && betterText(best_words)} ${told(why)} ${contrast && told(contrast)}
                </li>`,
              )}
            </ul>`,
        )}
      <//>`
    }`;
}

/** What is said once a move has been found or shown. @param {PuzzleVerdict} verdict */
function solutionText({ correct, best_words, why, contrast, mistake }) {
  const again =
    mistake && (mistake.due ? t("puzzle.own.again", { date: date(mistake.due) }) : t("puzzle.own.mastered"));
  return html`<b>${correct ? t("puzzle.right") : betterText(best_words)}</b> ${told(correct ? why : (contrast ?? why))}
    ${again && html`<small>${again}</small>`}`;
}

/** @param {{puzzle: PosedPuzzle, exit: string, board: string, onward: Children, onOver: (record: RoundRecord) => void}} props */
function PuzzleTable({ puzzle, exit, board, onward, onOver }) {
  const { id, moves } = puzzle;
  const [done, setDone] = useState(/** @type {PuzzleVerdict[]} */ ([]));
  const [wrong, setWrong] = useState(/** @type {PuzzleVerdict | null} */ (null));
  const task = useTask();
  const [last, over] = [done.at(-1), done.length === moves];
  const view = last?.sequel ?? last?.view ?? puzzle.view;
  const playback = usePlayback(id, view, null);
  const players = playersOf(STAGED_SEATS, view.seat);

  /** A puzzle is solved if no move had to be shown. @param {PuzzleVerdict} verdict */
  function goOn(verdict) {
    const all = [...done, verdict];
    setDone(all);
    setWrong(null);
    if (verdict.record) onOver(verdict.record);
    if (all.length === moves && all.every(({ correct }) => correct) && !isOwn(id))
      remember({ puzzlesDone: [...new Set([...settings.puzzlesDone, id])] });
  }

  /** @param {string} action */
  async function answer(action) {
    /** @type {PuzzleVerdict} */
    const verdict = await post(`/api/puzzles/${id}`, { action, move: done.length });
    (verdict.correct ? goOn : setWrong)(verdict);
  }

  const progress =
    moves > 1 && !over && html`<p><b>${t("puzzle.move", { move: done.length + 1, moves })}</b></p>`;
  const words = last
    ? solutionText(last)
    : html`<b>${t(`puzzle.task.${puzzle.task}`)}</b> ${isOwn(id) && t("puzzle.own.intro")}<small>${rulesText(view.rules)}</small>`;
  const answers = over
    ? html`<${Answers} puzzle=${puzzle} done=${done} board=${board} />${onward}`
    : html`<${History} view=${view} players=${players} />
        ${wrong && html`<button type="button" onClick=${() => goOn(wrong)}>${t("puzzle.why_not")}</button>`}`;
  return html`<${CardTable} playback=${playback} players=${players} seats=${STAGED_SEATS} paused=${over}
    onAct=${(/** @type {string} */ action) => task.run(() => answer(action))} title=${t("puzzle.title")} exit=${exit}
    coach=${!wrong && html`${words}${progress}`} answers=${answers}
    notice=${task.error ? errorText(task.error) : wrong && t("puzzle.missed", { loss: lossText(puzzle, wrong.loss) })} />`;
}

/** @param {{path: string[]}} props */
export function PuzzlePage({ path: [id, set = "all", page] }) {
  const [solved, keep] = useSession("puzzle", /** @type {{id: string, record: RoundRecord} | null} */ (null));
  const onBoard = page === "board" && solved?.id === id;
  const load = useLoad(async () => {
    /** @type {PosedPuzzle} */
    const puzzle = await get(`/api/puzzles/${encodeURIComponent(id)}`);
    const board = onBoard && (await import("../board/board.js"));
    return { puzzle, board, next: await following(puzzle, set) };
  }, []);
  if (!load.data) return html`<${WaitingPage} title=${t("puzzle.title")} load=${load} />`;
  const { puzzle, board, next } = load.data;
  const exit = `/#/puzzles/${puzzle.game}${set === "all" ? "" : `/${set}`}`;
  const onward = html`<${Onward} href=${next ? `/#/puzzle/${next.id}/${set}` : exit} label=${t(next ? "puzzle.next" : "puzzle.title")} />`;
  const { seat, actions } = puzzle.view;
  return board
    ? html`<${board.Board} source=${solved?.record} players=${playersOf(STAGED_SEATS, seat)} at=${actions.length}>${onward}<//>`
    : html`<${PuzzleTable} puzzle=${puzzle} exit=${exit} onward=${onward} board="/#/puzzle/${id}/${set}/board"
        onOver=${(/** @type {RoundRecord} */ record) => keep({ id, record })} />`;
}
