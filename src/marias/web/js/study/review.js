// The grades of one seat's decisions, beside the board.

import { gameOf, post } from "../api.js";
import { Chart } from "../parts/chart.js";
import { Choice, Problem, Progress } from "../parts/fields.js";
import { Waiting } from "../parts/page.js";
import { classes, html, useEffect, useLayoutEffect, useLoad, useRef } from "../ui.js";
import { percent, phaseKey, t, told } from "../words.js";

/** @import {BoardState} from "../board/state.js" */
/** @import {Players, SeatReview, Verdict} from "../types.js" */

/** @typedef {{board: BoardState, players: Players, review: ReturnType<typeof useReview>, onRetry: () => void, error: unknown}} Props */

const isSound = (/** @type {Verdict} */ { grade }) => grade === "best" || grade === "good";

/** A round can be reviewed once it is over, for a seat whose every card is known.
 * @param {BoardState} board
 * @param {boolean} [blank] the board waits for its first values, which a review would hold up
 */
export function useReview({ tree: { record, main }, draft: { seat, placed }, node, change }, blank) {
  const begun = useRef(false);
  begun.current ||= !blank;
  const { turn, known } = main[main.length - 1];
  const possible = Boolean(record && turn === null && known.includes(seat) && gameOf(record.rules).reviews);
  const subject = JSON.stringify([record, seat]);
  /** @type {() => Promise<SeatReview & {subject: string} | null>} */
  const ask = async () =>
    possible && begun.current ? { ...(await post("/api/reviews", { record, seat })), subject } : null;
  const load = useLoad(ask, [subject, possible, begun.current], (review) => review?.done === false);
  const data = load.data?.subject === subject ? load.data : null;
  const decisions = data?.decisions ?? [];
  const mattered = (data?.done ? data.mattered : []).flatMap((index) =>
    decisions.filter((one) => one.index === index),
  );
  // At once, since a later effect could undo a step that the reader made meanwhile.
  useLayoutEffect(() => {
    if (!placed && mattered[0]) change({ line: main[mattered[0].index].line });
  }, [mattered[0]]);
  const current = decisions.find(({ index }) => main[index] === node);
  return { possible, load, data, decisions, mattered, current, unit: data?.unit ?? "", seats: known };
}

/** Outline the card that was played, and the better one. @param {Verdict | undefined} decision */
export function marksOf(decision) {
  const mark = (/** @type {string} */ action, /** @type {string} */ name) =>
    action.split(" ").map((card) => [card, name]);
  if (!decision) return [];
  if (isSound(decision)) return mark(decision.action, "allowed");
  return [...mark(decision.action, "mistaken"), ...mark(decision.best, "allowed")];
}

/** How the better action changes the chance of winning. @param {Verdict} decision @param {string} unit */
function chancesText({ chance, best_chance }, unit) {
  if (chance === null || best_chance === null || percent(chance) === percent(best_chance)) return "";
  const text = t("review.chances", { best: percent(best_chance), chance: percent(chance) });
  if (best_chance > chance) return text;
  return unit === "wins" ? "" : `${text} ${t(phaseKey("review.points_count", unit))}`;
}

/** @param {Props & {decision: Verdict}} props */
function Explanation({ decision, review: { unit }, onRetry, error }) {
  const { best, why, contrast, chance, open_loss } = decision;
  const reasons = [why, contrast].flatMap((text) => (text ? told(text) : [])).join(" ");
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  // The board stays in place, so this brings the two into view together.
  useEffect(() => {
    box.current?.closest("li")?.scrollIntoView({ block: "nearest" });
  }, []);
  return html`<div ref=${box} class="explanation">
    ${
      !isSound(decision) &&
      html`<p><b>${t("review.better", { action: told(decision.best_words) })}</b> ${reasons} ${chancesText(decision, unit)}</p>
        <p>${t(phaseKey("review.expected", unit), { points: decision.expected_loss })}</p>`
    }
    ${decision.grade === "best" && reasons && decision.action === best && html`<p>${reasons}</p>`}
    ${isSound(decision) && chance !== null && html`<p>${t(phaseKey("hint.chance", unit), { chance: percent(chance) })}</p>`}
    ${open_loss !== null && html`<p class="quiet">${t(phaseKey("review.open_loss", unit), { points: open_loss })} ${decision.unlucky && t("review.unlucky")}</p>`}
    <button type="button" onClick=${onRetry}>${t("review.retry")}</button>
    <${Problem} error=${error} />
  </div>`;
}

/** @param {Props & {decisions: Verdict[]}} props */
const Decisions = ({ decisions, ...props }) =>
  html`<ul class="decisions">
    ${decisions.map((decision) => {
      const { index, grade, words } = decision;
      const [node, current] = [props.board.tree.main[index], decision === props.review.current];
      return html`<li key=${index} class=${classes({ [grade]: true, current })}>
        <button type="button" aria-expanded=${current} onClick=${() => props.board.show(node, props.board.draft.source.actions)}>
          <span class="grow">${node.phase === "playing" && html`<small>${t("game.trick")} ${node.tricks + 1}</small>`}${told(words)}</span>
          <span class="grade">${t(`grade.${grade}`)}</span>
        </button>
        ${current && html`<${Explanation} ...${props} decision=${decision} />`}
      </li>`;
    })}
  </ul>`;

/** @param {Props} props */
export function Review(props) {
  const { board, players } = props;
  const { load, data, decisions, mattered, unit, seats } = props.review;
  const { main } = board.tree;
  const others = decisions.filter((decision) => !mattered.includes(decision));
  /** @param {number} step */
  const trickNumber = (step) =>
    main[step].phase === "playing" && main[step].trick.cards.length % 3 === 0 ? main[step].tricks + 1 : "";
  return html`<section class="panel stack">
      <${Choice} label=${t("review.whose")} value=${board.draft.seat} onChange=${(/** @type {number} */ seat) => board.change({ seat })} options=${seats.map((one) => [one, players.names[one]])} />
      ${!data && html`<${Waiting} load=${load} />`}
      ${data && !data.done && html`<${Progress} label=${t("review.working")} ...${data.progress} />`}
      ${data?.done && html`<h2>${t(mattered.length ? "review.mattered" : "review.flawless")}</h2>`}
      ${mattered.length > 0 && html`<${Decisions} ...${props} decisions=${mattered} />`}
    </section>
    ${
      data?.values.some((value) => value !== null) &&
      html`<section class="panel stack">
        <h2>${t("review.graph")}</h2>
        <${Chart} label=${t("review.graph")} lines=${[{ values: data.values, tone: "plain" }]} level=${unit === "stakes" ? 0 : data.line}
          cursor=${board.node.line.length} onPick=${(/** @type {number} */ step) => board.show(main[step])} stepName=${trickNumber}
          marks=${decisions.filter((one) => !isSound(one)).map(({ index, grade }) => ({ step: index + 1, tone: grade }))} />
        <p class="quiet">${t(phaseKey("review.graph_help", unit), { line: data.line })}</p>
      </section>`
    }
    ${
      others.length > 0 &&
      html`<section class="panel stack">
        <h2>${t(mattered.length ? "review.others" : "review.decisions")}</h2>
        <${Decisions} ...${props} decisions=${others} />
        <p class="quiet">${t("review.fair")}</p>
      </section>`
    }`;
}
