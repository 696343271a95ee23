// The question to the reader with its answers, or else what is going on.

import { classes, html } from "../ui.js";
import { cardName, phaseKey, reasonText, t, told } from "../words.js";
import { Answers, isLong, Options } from "./answers.js";
import { trickText } from "./narration.js";

/** @import {Children, Field, Players} from "../types.js" */
/** @import {Decision} from "./decision.js" */
/** @import {Playback} from "./playback.js" */

/** @typedef {{playback: Playback<unknown>, decision: Decision, players: Players, advice: string, idle?: string}} Asking */

/** @param {Asking} props */
function status({ playback: { view, moment, stage }, players, idle }) {
  if (stage === "dealing") return t("table.dealing");
  if (moment.completed) return trickText(players, moment.completed, moment);
  if (moment.turn === null) return "";
  if (moment.turn === view.seat) return idle;
  return t(phaseKey("game.turn", moment.phase), { name: players.names[moment.turn] });
}

/** The notes of the options that are picked in some fields. @param {Decision} decision @param {(field: Field) => boolean} wanted */
const notesIn = ({ prompt, picks }, wanted) =>
  prompt.fields.flatMap((field, index) =>
    field.options.flatMap(({ word, note }) =>
      wanted(field) && note && picks[index]?.includes(word) ? [told(note)] : [],
    ),
  );

/** @param {Decision} decision */
function question(decision) {
  const { prompt, card, cards, step } = decision;
  if (card) return t("table.announce_question", { card: cardName(card) });
  if (decision.raised) return t("table.touch_again", { card: cardName(decision.raised) });
  const onward = cards ? cards.picked.length === cards.picks : step > 0;
  const [gloss] = notesIn(decision, isLong);
  if (!onward) return gloss ?? told(prompt.question);
  return [gloss, told(prompt.fields[step]?.question ?? prompt.question)].join(" ").trim();
}

/** `coach` speaks in the question's place. @param {Asking & {notice?: string, coach?: Children, children?: Children}} props */
export function Prompt(props) {
  const { decision, coach, children } = props;
  const { mine, refusal, prompt, cards, step } = decision;
  const warning = refusal
    ? reasonText(refusal)
    : props.notice || [...new Set(notesIn(decision, ({ shows }) => shows === "cards"))].join(" ");
  // A question that has nothing to do with cards, and answers with glosses, takes the middle of the table.
  const large = mine && !cards && prompt.choices.every(({ card, note }) => note && !card);
  const options = step >= 0 && html`<${Options} ...${props} />`;
  return html`<div class=${classes({ prompt: true, large })}>
    <div class="words">
      <div aria-live="polite">${coach && html`<div class="coach" tabindex="0">${coach}</div>`}</div>
      <p class="warning" role="alert">${warning}</p>
      ${!warning && !coach && !mine && html`<p class="question">${status(props)}</p>`}
      <p class="question mine" aria-live="polite">${!warning && !coach && mine && question(decision)}</p>
    </div>
    ${large && options}
    <div class="answers">
      ${!large && options}${mine && html`<${Answers} ...${props} />`}${children}
    </div>
  </div>`;
}
