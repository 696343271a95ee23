// A board: its cards, variations and comments, and the position that is shown. The server knows the rules.

import { post } from "../api.js";
import { useSession } from "../study/session.js";
import { useEffect, useRef, useState } from "../ui.js";
import { language } from "../words.js";

/** @import {BoardNode, BoardTree, SourceJson} from "../types.js" */

/**
 * @typedef {object} Draft
 * @property {SourceJson} source
 * @property {string[]} line the moves up to the position
 * @property {string[][]} variations
 * @property {Record<string, string>} comments by a node's key
 * @property {number} seat from which it is looked at; -1 stands for the declarer
 * @property {string} title
 * @property {number | null} pile the hand that cards are being dealt to
 * @property {boolean} every_pile
 * @property {string} id once the reader has kept the board
 * @property {boolean} placed the position was chosen, so a review must not move it
 */
/** @typedef {BoardNode & {line: string[], key: string, played: boolean, before?: Node, children: Node[]}} Node */
/** @typedef {BoardTree & {byKey: Map<string, Node>, main: Node[]}} Tree */
/** @typedef {{error?: unknown, problem?: BoardTree["problem"], question?: BoardTree["question"], typed?: string, answers?: string[], sent?: Partial<Draft>}} Notice */
/** @typedef {NonNullable<ReturnType<typeof useBoard>["board"]>} BoardState */

/** @param {string[]} line @param {string[]} start */
export const startsWith = (line, start) => start.every((move, index) => line[index] === move);

/** Without the cards that came to light with it. @param {Node} node */
export const actionOf = (node) => node.move?.split(" +")[0] ?? "";

/** @param {Node} node @returns {Node} */
export const lastPlayed = (node) => (node.played || !node.before ? node : lastPlayed(node.before));

/** @param {BoardTree} answer @returns {Tree} */
function linked(answer) {
  /** @type {Node[]} */
  const nodes = [];
  for (const one of answer.nodes) {
    const before = one.parent === null ? undefined : nodes[one.parent];
    const line = before && one.move ? [...before.line, one.move] : [];
    const node = {
      ...one,
      line,
      key: line.join(),
      played: startsWith(answer.source.actions, line),
      before,
      children: [],
    };
    before?.children.push(node);
    nodes.push(node);
  }
  return {
    ...answer,
    byKey: new Map(nodes.map((node) => [node.key, node])),
    main: nodes.filter((node) => node.played),
  };
}

/** @param {string} name under which the tab remembers it @param {Draft} initial */
export function useBoard(name, initial) {
  const [draft, keep] = useSession(name, initial);
  const [tree, setTree] = useState(/** @type {Tree | null} */ (null));
  const [notice, setNotice] = useState(/** @type {Notice} */ ({}));
  // Touches come faster than answers, so each waits its turn. A refusal or a question drops those behind it.
  const own = useRef({ draft, queue: Promise.resolve(true), ahead: draft.line }).current;

  /** @param {Partial<Draft>} changes */
  function change(changes) {
    own.draft = { ...own.draft, ...changes };
    keep(own.draft);
  }

  /** @param {Partial<Draft>} changes @param {string} typed @param {string[]} answers */
  async function send(changes, typed, answers) {
    const sent = { ...own.draft, ...changes };
    const fields = (/** @type {Draft | BoardTree} */ { source, line, variations, pile, every_pile }) => ({
      source,
      line,
      variations,
      pile,
      every_pile,
    });
    try {
      /** @type {BoardTree} */
      const answer = await post("/api/board", { ...fields(sent), typed, language, answers });
      setTree(linked(answer));
      const declarer = answer.nodes[answer.source.actions.length].declarer;
      change({ ...changes, ...fields(answer) });
      if (own.draft.seat < 0) change({ seat: declarer ?? 0 });
      setNotice({ problem: answer.problem, question: answer.question, typed, answers, sent: fields(sent) });
      return !answer.problem && !answer.question.length;
    } catch (error) {
      setNotice({ error });
      return false;
    }
  }

  /** Whether the server took all of it. @param {(draft: Draft) => Partial<Draft>} changes @param {string[]} answers */
  function request(changes, typed = "", answers = []) {
    const mine = own.queue.then((fine) => fine && send(changes(own.draft), typed, answers));
    own.queue = mine;
    mine.then(() => own.queue === mine && Object.assign(own, { queue: Promise.resolve(true) }));
    return mine;
  }

  const retry = () => request(() => ({}));
  useEffect(() => void retry(), []);
  if (!tree) return { load: { error: notice.error, retry } };

  const node = tree.byKey.get(draft.line.join()) ?? tree.main[0];
  /** @param {Node | undefined} to @param {string[]} [ahead] the line that stepping on will follow */
  function show(to, ahead = own.ahead) {
    if (!to) return;
    const longest = [ahead, node.line].find((line) => startsWith(line, to.line));
    own.ahead = longest ?? to.line;
    setNotice({});
    change({ line: to.line, placed: true });
  }
  const board = {
    draft,
    tree,
    node,
    notice,
    change,
    show,
    /** The child that was last come back from, or else the first. @param {Node} from @returns {Node | undefined} */
    onward: (from) => from.children.find((child) => startsWith(own.ahead, child.line)) ?? from.children[0],
    edit: request,
    /** @param {string} typed @param {string[]} [answers] */
    enter: (typed, answers) => request(() => ({ placed: true }), typed, answers),
    /** Add moves after the position, and make the first of them. @param {string[]} moves */
    vary(moves) {
      const line = [...node.line, ...moves];
      own.ahead = line;
      return request(({ variations }) => ({
        variations: [...variations, line],
        line: line.slice(0, node.line.length + 1),
        placed: true,
      }));
    },
  };
  return { board, load: { retry } };
}
