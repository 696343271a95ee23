// What was played, its variations, and the comments on them.

import { html } from "../ui.js";
import { about, t } from "../words.js";
import { Token } from "./grid.js";
import { startsWith } from "./state.js";

/** @import {Children, Players} from "../types.js" */
/** @import {BoardState, Node} from "./state.js" */

/** @typedef {{board: BoardState, players: Players}} Props */

/** @param {Props & {node: Node}} props */
function Move({ board, players, node }) {
  const { move, said, by, card, before, marriages } = node;
  const cards = card ? [card] : (move?.match(/\b[789JQKTA][CSHD]\b/g) ?? []);
  const worded = said && by !== null && (!card || !move?.includes(card));
  const comment = board.draft.comments[node.key];
  return html`${card && node.trick.cards.length === 1 && html`<b class="trick-number">${node.tricks + 1}.</b>`}
    <button type="button" aria-current=${node === board.node} onClick=${() => board.show(node)}>
      ${worded && html`<span>${about(players, by, said.key, said.details)}</span>`}
      ${cards.map((one) => html`<${Token} card=${one} />`)}
      ${card && marriages.length > (before?.marriages.length ?? 0) && `+${marriages.at(-1)?.points}`}
    </button>
    ${comment && html`<p class="comment">${comment}</p>`}`;
}

/** The moves after a node. Each alternative follows the move that it replaces. @param {Props} props @param {Node} from @returns {Children[]} */
function movesAfter(props, from) {
  const goesOn = !from.played || from.children[0]?.played;
  const [first, ...others] = goesOn ? from.children : [undefined, ...from.children];
  const move = (/** @type {Node} */ node) => html`<${Move} key=${node.key} ...${props} node=${node} />`;
  return [
    first && move(first),
    ...others.map(
      (node) =>
        node &&
        html`<div key="(${node.key})" class="moves variation">${move(node)}${movesAfter(props, node)}</div>`,
    ),
    ...(first ? movesAfter(props, first) : []),
  ];
}

/** What was played can be changed only in a round that was entered. @param {Props & {entered: boolean, children: Children}} props */
export function Moves(props) {
  const { board, entered } = props;
  const { node, draft, edit } = board;
  function remove() {
    if (node.children.length && !confirm(t("board.delete.question"))) return;
    const line = node.line.slice(0, -1);
    edit(({ source, variations }) => ({
      source: node.played ? { ...source, actions: line } : source,
      variations: variations.map((one) => (startsWith(one, node.line) ? line : one)),
      line,
    }));
  }
  const promote = () =>
    edit(({ source, variations }) => ({
      source: { ...source, actions: node.line },
      variations: [source.actions, ...variations],
    }));
  /** @param {{currentTarget: HTMLTextAreaElement}} event */
  function comment({ currentTarget: { value } }) {
    const { [node.key]: _, ...others } = draft.comments;
    board.change({ comments: value ? { ...others, [node.key]: value } : others });
  }
  return html`<section class="panel stack">
    <h2>${t("board.moves")}</h2>
    ${draft.comments[""] && html`<p class="comment">${draft.comments[""]}</p>`}
    <div class="moves">${movesAfter(props, board.tree.main[0])}</div>
    <div class="buttons">
      ${node.before && (entered || !node.played) && html`<button type="button" onClick=${remove}>${t("board.delete")}</button>`}
      ${entered && !node.played && html`<button type="button" onClick=${promote}>${t("board.promote")}</button>`}
    </div>
    <label class="field"><span>${t("board.comment")}</span><textarea rows="2" maxLength="500" value=${draft.comments[node.key] ?? ""} onInput=${comment}></textarea></label>
    ${props.children}
  </section>`;
}
