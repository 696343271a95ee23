// Entering what is not a touched card: bids, answers to a question, and typed text.

import { Field, Problem } from "../parts/fields.js";
import { Options } from "../table/answers.js";
import { useDecision } from "../table/decision.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../ui.js";
import { cardName, reasonText, t, told } from "../words.js";

/** @import {Players} from "../types.js" */
/** @import {BoardState} from "./state.js" */

/** The words picked so far. An action is entered as soon as no other one begins with them. @param {BoardState} board */
export function usePicks({ node, enter }) {
  const { key, legal, prompt } = node;
  const playback = /** @type {any} */ ({
    view: { hand: key, actions: [], legal, prompt, refused: {} },
    settled: true,
  });
  const decision = useDecision(playback, enter, false);
  const { action } = decision;
  const open = prompt?.fields.some(({ picks, options }) => picks === null && options.length > 1);
  const whole = action && !open && !legal.some((other) => other.startsWith(`${action} `));
  useLayoutEffect(() => {
    if (!whole) return;
    decision.change({ picks: {} });
    enter(action);
  }, [whole && action]);
  return { ...decision, action: whole ? "" : action };
}

/** Why the last entry stopped, or what it needs to know. @param {{board: BoardState, players: Players}} props */
export function Notice(props) {
  const { notice } = props.board;
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, [notice]);
  const any = notice.error || notice.problem || notice.question?.length;
  return any ? html`<div ref=${box}><${Trouble} ...${props} /></div>` : null;
}

/** @param {{board: BoardState, players: Players}} props */
function Trouble({ board: { notice, node, draft, edit, show }, players }) {
  const { error, problem, question, typed = "", answers = [], sent } = notice;
  if (question?.length) {
    return html`<div class="note stack" role="alert">
      <b>${t("board.which")}</b>
      <div class="buttons">
        ${question.map(({ answer, label }) => html`<button type="button" data-answer=${answer} onClick=${() => edit(() => sent ?? {}, typed, [...answers, answer])}>${told(label)}</button>`)}
        <button type="button" onClick=${() => show(node)}>${t("ui.cancel")}</button>
      </div>
    </div>`;
  }
  const seat = draft.pile === null && node.turn !== null && players.names[node.turn];
  const card = problem?.entered && problem.card !== problem.entered && cardName(String(problem.entered));
  const where = [problem?.entered && seat, card].filter(Boolean).join(", ");
  return html`<${Problem} error=${error} text=${problem ? `${where && `${where}: `}${reasonText(problem)}` : undefined} />`;
}

/** @param {BoardState} board @param {Players} players @param {number} step the field that is being asked */
function question({ node: { turn, wanted, prompt, phase, known } }, { names, me }, step) {
  const name = names[turn ?? 0];
  if (wanted || !prompt) return t(`board.wanted.${wanted}`);
  if (step > 0) return told(prompt.fields[step].question);
  if (turn === me && known.includes(turn ?? 0) && !prompt.verb) return told(prompt.question);
  if (prompt.fields.some(({ shows }) => shows === "cards"))
    return `${name}: ${t(prompt.fields.length > 1 ? "ask.declare" : "ask.lay_away")}`;
  return t(phase === "playing" ? "board.ask.card" : "board.ask.action", { name });
}

/** @param {{board: BoardState, players: Players, picks: ReturnType<typeof usePicks>}} props */
export function Asking({ board, players, picks }) {
  const { turn, phase, known, all_known } = board.node;
  // A known hand shows by itself which cards can be played.
  const plain = phase === "playing" && (all_known || known.includes(turn ?? -1));
  if (turn === null || (plain && picks.prompt.choices.every(({ card }) => card))) return null;
  /** @param {string} action @param {string} label */
  const button = (action, label) =>
    html`<button type="button" key=${action} data-action=${action} onClick=${() => board.enter(action)}>${label}</button>`;
  return html`<div class="asking">
    ${board.draft.source.ending && !all_known && html`<p class="quiet">${t("board.ending.bidding")}</p>`}
    <p aria-live="polite">${question(board, players, picks.step)}</p>
    ${picks.step >= 0 && picks.spellable && html`<${Options} decision=${picks} advice="" />`}
    ${picks.prompt.choices.map(({ action, label, card }) => !card && label && button(action, told(label)))}
    ${picks.action && button(picks.action, t("table.confirm"))}
    ${picks.step > 0 && html`<button type="button" onClick=${() => picks.change({ picks: {} })}>${t("ui.cancel")}</button>`}
  </div>`;
}

/** @param {{board: BoardState}} props */
export function Typing({ board: { enter, edit, draft, notice } }) {
  const [text, setText] = useState("");
  const { typed, sent, problem, question } = notice;
  useLayoutEffect(() => {
    if (typed === text && !problem && !question?.length) setText("");
  }, [notice]);
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    // A refused text stays to be corrected. Its start was entered, so it is then entered anew from there.
    const corrected = problem && sent && typed?.slice(0, 3) === text.slice(0, 3);
    if (text.trim()) corrected ? edit(() => sent, text) : enter(text);
  }
  // An input would drop the line breaks that part pasted hands and actions.
  /** @param {ClipboardEvent} event */
  function paste(event) {
    const lines =
      event.clipboardData
        ?.getData("text")
        .trim()
        .split(/[\r\n]+/) ?? [];
    if (lines.length < 2) return;
    event.preventDefault();
    setText(text + lines.join(draft.pile === null ? ", " : " / "));
  }
  return html`<form class="typing" onSubmit=${submit}>
    <${Field} label=${t("board.type")} value=${text} onInput=${setText} onPaste=${paste} maxLength="1000"
      placeholder=${t(draft.pile === null ? "board.type.moves" : "board.type.cards")} autocomplete="off" autocapitalize="characters" spellcheck=${false} />
    <button type="submit">${t("board.type.enter")}</button>
  </form>`;
}
