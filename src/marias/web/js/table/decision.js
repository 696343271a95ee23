// What a person has picked so far from the view's prompt, until it spells one of the legal actions.

import { settings } from "../settings.js";
import { sound } from "../sound.js";
import { sleep, useRef, useState } from "../ui.js";

/** @import {Prompt, Text} from "../types.js" */
/** @import {Playback} from "./playback.js" */

/**
 * @typedef {object} Draft
 * @property {Record<number, string[]>} picks the words picked in each field
 * @property {string} card one that was touched and has several choices
 * @property {string} raised one that waits for its second touch
 * @property {Record<string, string> | null} refusal
 */
/** @type {Draft} */
const NOTHING = { picks: {}, card: "", raised: "", refusal: null };
/** @type {Prompt} */
const NO_PROMPT = { question: /** @type {Text} */ ({}), choices: [], verb: "", fields: [] };

/** For this many milliseconds after a choice, no key or tap makes another. */
const PAUSE = 400;

/** The verb, and the words picked in the first `count` fields. @param {Prompt} prompt @param {Draft["picks"]} picks */
function spell({ verb, fields }, picks, count = fields.length) {
  const words = fields
    .slice(0, count)
    .flatMap(({ options }, field) =>
      options.map(({ word }) => word).filter((word) => picks[field]?.includes(word)),
    );
  return [verb, ...words].join(" ");
}

/** @typedef {ReturnType<typeof useDecision>} Decision */

/** @param {Playback<unknown>} playback @param {(action: string) => Promise<unknown>} onAct @param {boolean} paused */
export function useDecision({ view, settled }, onAct, paused) {
  const position = `${view.hand} ${view.actions.length}`;
  const [kept, keep] = useState({ position, draft: NOTHING });
  const [busy, setBusy] = useState(false);
  // A second tap can come before the page is drawn as busy.
  const locked = useRef(false);
  const draft = kept.position === position ? kept.draft : NOTHING;
  const { picks } = draft;
  const mine = settled && view.legal.length > 0 && !paused;
  const open = mine && !busy;
  const prompt = (mine && view.prompt) || NO_PROMPT;
  const { choices, fields } = prompt;
  const cardField = fields.findIndex((field) => field.shows === "cards");

  /** @param {Partial<Draft>} change */
  const change = (change) => keep({ position, draft: { ...draft, raised: "", refusal: null, ...change } });

  /** Do something, and then take no taps for a moment. @param {() => unknown} deed */
  async function once(deed) {
    if (!open || locked.current) return;
    locked.current = true;
    setBusy(true);
    await Promise.all([deed(), sleep(PAUSE)]);
    locked.current = false;
    setBusy(false);
  }

  /** @param {string} action */
  const act = (action) =>
    once(() => {
      change({ card: "" });
      return onAct(action);
    });

  /** Whether a legal action goes on with this word, after the fields before. @param {number} field @param {string} word */
  const possible = (field, word) =>
    view.legal.some((action) => `${action} `.startsWith(`${spell(prompt, picks, field)} ${word} `));

  /** Pick a word or take it back. It replaces the picks that leave no room for it. @param {number} field @param {string} word */
  function pick(field, word) {
    const [most, before] = [fields[field].picks, picks[field] ?? []];
    const others = before.filter((other) => other !== word);
    let words = before.includes(word) && most !== 1 ? others : [...others, word].slice(-(most ?? Infinity));
    if (!most && words.length && !view.legal.includes(spell(prompt, { ...picks, [field]: words })))
      words = [word];
    change({ picks: { ...picks, [field]: words } });
  }

  /** The words that an action picks in a field, after the picks so far. @param {number} field @param {string} action */
  function wordsOf(field, action) {
    const start = `${spell(prompt, picks, field)} `;
    const rest = action.startsWith(start) ? `${action.slice(start.length)} ` : "";
    const words = fields[field].options.map(({ word }) => word);
    if (fields[field].picks !== 1) return words.filter((word) => ` ${rest}`.includes(` ${word} `));
    const fitting = words.filter((word) => rest.startsWith(`${word} `));
    return fitting.sort((a, b) => b.length - a.length).slice(0, 1);
  }

  /** @param {string} card */
  const choicesFor = (card) => choices.filter((choice) => choice.card === card);

  /** @param {string} card */
  function touch(card) {
    if (!open) return;
    if (cardField >= 0) return pick(cardField, card);
    if (card === draft.card) return change({ card: "" });
    const [only, more] = choicesFor(card);
    if (only && !more && settings.secondTouch && card !== draft.raised)
      return change({ card: "", raised: card });
    if (only) return more ? once(() => change({ card })) : act(only.action);
    sound("refused");
    change({ refusal: view.refused[card] });
  }

  // Cards are picked in the hand. The other fields are asked one after the other.
  const reached = (/** @type {number} */ field) =>
    field !== cardField &&
    (!field ||
      (picks[field - 1]?.length > 0 && fields[field].options.some(({ word }) => possible(field, word))));
  const spelt = spell(prompt, picks);
  return {
    ...draft,
    mine,
    open,
    prompt,
    /** The field that is being asked, or -1. */
    step: fields.findLastIndex((_, field) => reached(field)),
    /** The field that is picked in the hand, if any. */
    cards: fields[cardField] && { ...fields[cardField], picked: picks[cardField] ?? [] },
    /** The fields lead to a legal action. Otherwise they are only there to be looked at. */
    spellable: fields.length > 0 && view.legal.some((action) => action.startsWith(`${prompt.verb} `)),
    action: view.legal.includes(spelt) ? spelt : "",
    change,
    act,
    possible,
    pick,
    wordsOf,
    choicesFor,
    touch,
  };
}
