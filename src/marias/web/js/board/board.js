// The analysis board: one page for an entered round, a recorded one and a puzzle.

import { gameOf } from "../api.js";
import { Choice, Problem } from "../parts/fields.js";
import { Page, WaitingPage } from "../parts/page.js";
import { ReplayButtons, ShareButtons } from "../study/replay.js";
import { marksOf, Review, useReview } from "../study/review.js";
import { html, SEATS, useState } from "../ui.js";
import { t } from "../words.js";
import { Asking, Notice, Typing, usePicks } from "./asking.js";
import { Dealing, seatNames } from "./dealing.js";
import { spelt } from "./grid.js";
import { Keeping } from "./keeping.js";
import { Moves } from "./moves.js";
import { Outcomes, usePlaying } from "./playing.js";
import { lastPlayed, useBoard } from "./state.js";
import { Stepper } from "./stepper.js";
import { Beliefs, tagsOf, useSearch, Values } from "./values.js";

/** @import {Children, Players, SourceJson} from "../types.js" */
/** @import {BoardState, Draft} from "./state.js" */

/** A record has all its cards. Any other source was entered, and can be corrected. @param {SourceJson} source */
const isEntered = (source) => Boolean(source.ending) || typeof source.seat === "number";

/** Bots have the names that they have at a table, where they go by chair.
 * @param {{names?: (string | null)[], bots?: (string | null)[]}} named @param {number[]} [chairs] @returns {Players}
 */
export const playersIn = ({ names, bots }, chairs = SEATS) => ({
  names: chairs.map((chair, place) =>
    bots?.[place] ? t(`bot.name.${chair}`) : (names?.[place] ?? t("game.seat", { number: place + 1 })),
  ),
  me: null,
});

/** @param {SourceJson} source @param {boolean} own @returns {Players} */
function playersFor(source, own) {
  const me = own ? (source.seat ?? null) : null;
  const names = seatNames(source.dealer).map((name, seat) => (seat === me ? t("game.you") : name));
  return isEntered(source) ? { names, me } : playersIn(source);
}

/** @param {{board: BoardState, players: Players, given: SourceJson}} props `given` may have names and further fields */
function Analysis(props) {
  const { board, players } = props;
  const { node, tree, draft } = board;
  const { source } = draft;
  const entered = isEntered(source);
  const [tab, setTab] = useState(entered ? "values" : "review");
  const picks = usePicks(board);
  const playing = usePlaying(board);
  const search = useSearch(board, !playing.answering);
  const review = useReview(board, search.busy && !search.rough && !search.open);
  const reviewing = tab === "review" && review.possible && node.played;
  const seats = SEATS.filter((seat) => node.all_known || node.known.includes(seat) || seat === draft.seat);

  /** @param {string} card */
  function touch(card) {
    setTab("values");
    if (!picks.cards?.options.some(({ word }) => word === card)) return board.enter(spelt(card));
    return picks.touch(card);
  }
  const playable = node.prompt?.choices.flatMap(({ card }) => card ?? []) ?? [];
  const marks = Object.fromEntries([
    ...(node.turn === null || !playable.length
      ? []
      : node.hands[node.turn].filter((card) => !playable.includes(card)).map((card) => [card, "refused"])),
    ...playable.map((card) => [card, "playable"]),
    ...(picks.cards?.picked.map((card) => [card, "allowed"]) ?? []),
    ...(reviewing ? marksOf(review.current) : []),
  ]);
  /** @param {string} key @param {() => unknown} onClick */
  const button = (key, onClick) =>
    html`<button type="button" key=${key} onClick=${onClick}>${t(key)}</button>`;
  return html`<div class="review">
    <div class="stack board">
      <${Stepper} ...${props} tags=${tagsOf(board, search)} marks=${marks} beliefs=${search.beliefs} onTouch=${touch} />
    </div>
    <div class="stack">
      <${Notice} ...${props} />
      ${draft.comments[node.key] && html`<p class="note comment">${draft.comments[node.key]}</p>`}
      <${Outcomes} ...${props} />
      ${review.possible && node.played && html`<div class="tabs"><${Choice} label=${t("board.show")} value=${tab} onChange=${setTab} options=${[["review", t("review.title")], ["values", t("board.values")]]} /></div>`}
      ${
        reviewing
          ? html`<${Review} ...${props} review=${review} onRetry=${playing.playOn} error=${playing.error} />`
          : html`<section class="panel stack">
              <${Asking} ...${props} picks=${picks} />
              <${Values} ...${props} search=${search} />
              <div class="buttons">
                ${!node.played && button("board.back", () => board.show(lastPlayed(node), source.actions))}
                ${entered && node.played && node.before && !node.children.length && button("board.undo", () => board.edit(({ source }) => ({ source: { ...source, actions: node.line.slice(0, -1) }, line: node.line.slice(0, -1) })))}
                ${node.prompt && node.all_known && !playing.answering && button("board.best_line", playing.playBest)}
                ${node.prompt && (node.all_known || !source.ending) && button(playing.answering ? "board.stop" : "board.play_on", playing.playOn)}
              </div>
              <${Problem} error=${playing.error} />
              ${seats.length > 1 && html`<${Choice} label=${t("board.from_seat")} value=${draft.seat} onChange=${(/** @type {number} */ seat) => board.change({ seat })} options=${seats.map((seat) => [seat, players.names[seat]])} />`}
            </section>
            ${search.beliefs && html`<${Beliefs} ...${props} beliefs=${search.beliefs} />`}`
      }
      <${Moves} ...${props} entered=${entered}>
        <${Typing} board=${board} />
        ${entered && button("board.edit", () => board.edit(() => ({ pile: source.seat ?? 0, every_pile: true })))}
      <//>
      <section class="panel stack"><${Keeping} board=${board} /></section>
      ${
        tree.record &&
        tree.main[0].all_known &&
        html`<section class="panel stack">
          <${ReplayButtons} record=${tree.record} players=${players} />
          <${ShareButtons} record=${{ ...(!entered && props.given), ...tree.record }} over=${tree.main.at(-1)?.turn === null} />
        </section>`
      }
    </div>
  </div>`;
}

/**
 * @typedef {object} Props
 * @property {SourceJson} source
 * @property {Players} [players]
 * @property {number} [at] the number of moves after which it opens. A review opens at its worst decision.
 * @property {number} [seat]
 * @property {string[][]} [variations] each from the deal
 * @property {Partial<Draft>} [draft] whatever else it starts with
 * @property {boolean} [foreign] somebody else has entered it
 * @property {string} [name] under which the tab remembers it
 * @property {Children} [children] buttons beside the title
 */

/** @param {Props & {name: string, initial: Draft}} props */
function BoardPage({ name, initial, players, foreign, children }) {
  const { board, load } = useBoard(name, initial);
  const { source, pile } = board?.draft ?? initial;
  const recorded = !isEntered(source) && gameOf(source.rules).reviews;
  const title = initial.title || t(recorded ? "review.title" : "board.title");
  if (!board) return html`<${WaitingPage} title=${title} load=${load} />`;
  const props = { board, given: initial.source, players: players ?? playersFor(source, !foreign) };
  const dealt = [...source.hands, source.talon].flat().length + source.actions.length > 0;
  const clear = () => confirm(t("board.new.question")) && board.edit(() => initial);
  return html`<${Page} title=${title} wide bare>
    <div class="title-row board-title">
      <h1>${title}</h1>
      <div class="buttons">${children}${initial.pile !== null && (dealt ? html`<button type="button" onClick=${clear}>${t("board.new")}</button>` : html`<a href="/#/boards">${t("board.list")}</a>`)}</div>
    </div>
    <${pile === null ? Analysis : Dealing} ...${props} />
  <//>`;
}

/** @param {Props} props */
export function Board(props) {
  const { source, players, at, seat, variations = [] } = props;
  /** @type {Draft} */
  const initial = {
    source,
    variations,
    line: source.actions.slice(0, at ?? 0),
    placed: at !== undefined,
    seat: seat ?? players?.me ?? source.seat ?? -1,
    comments: {},
    title: "",
    id: "",
    pile: null,
    every_pile: false,
    ...props.draft,
  };
  const name = props.name ?? `board ${JSON.stringify(initial)}`;
  return html`<${BoardPage} key=${name} ...${props} name=${name} initial=${initial} />`;
}
