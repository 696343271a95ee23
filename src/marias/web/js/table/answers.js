// The answers to a prompt that are not cards of the hand.

import { Sign } from "../parts/card.js";
import { Icon, IconButton } from "../parts/icon.js";
import { classes, html } from "../ui.js";
import { suitName, t, told } from "../words.js";

/** @import {Field, Option, Text} from "../types.js" */
/** @import {Decision} from "./decision.js" */

/** @typedef {{decision: Decision, advice: string}} Props `advice` is an action to point at. */

/** @param {{label: Text | null, note: Text | null}} offered */
const glossed = ({ label, note }) =>
  html`${label && told(label)}${note && html` <small>${told(note)}</small>`}`;

/** A long field has no room for glosses. That of the picked option is shown with the question. @param {Field} field */
export const isLong = ({ shows, options }) => shows !== "cards" && options.length > 4;

/** @param {Field} field @param {Option} option @param {boolean} possible */
function face(field, option, possible) {
  const { word, label, note } = option;
  if (!label) return html`<${Sign} suit=${word} silent /><span>${suitName(word)}</span>`;
  if (field.shows !== "ladder") return isLong(field) ? told(label) : glossed(option);
  return html`<b>${word}</b> <span>${told(label)}</span>
    ${note && !possible && html`<${Icon} name="check" /><span class="unseen">${` ${told(note)}`}</span>`}`;
}

/** The field that is being asked. @param {Props} props */
export function Options({ decision: { prompt, step, picks, pick, possible, wordsOf }, advice }) {
  const { shows, question, options } = prompt.fields[step];
  return html`<div key=${step} class="options ${shows}" role="group" aria-label=${told(question)}>
    ${options.map(
      (option) => html`<button type="button" data-word=${option.word} disabled=${!possible(step, option.word)}
        aria-pressed=${Boolean(picks[step]?.includes(option.word))}
        class=${classes({ advised: wordsOf(step, advice).includes(option.word) })} onClick=${() => pick(step, option.word)}>
        ${face(prompt.fields[step], option, possible(step, option.word))}
      </button>`,
    )}
  </div>`;
}

/** What was picked in the earlier fields. Each button goes back to its field. @param {Props} props */
const Earlier = ({ decision: { prompt, step, picks, change } }) =>
  prompt.fields.slice(0, step).map(({ options }, field) => {
    const label = options.find(({ word }) => picks[field].includes(word))?.label;
    const name = label ? told(label) : suitName(picks[field][0]);
    const back = () => change({ picks: Object.fromEntries(Object.entries(picks).slice(0, field)) });
    return html`<button type="button" class="earlier" aria-label=${t("table.change", { choice: name })} onClick=${back}>
      <${Icon} name="back" />${name}
    </button>`;
  });

/** The buttons that make an action. @param {Props & {claim?: Text | null}} props */
export function Answers(props) {
  const { decision, advice, claim } = props;
  const { prompt, card, step } = decision;
  /** @param {string} action @param {unknown} face @param {Record<string, unknown>} [looks] */
  const button = (action, face, looks, key = action) =>
    html`<button type="button" key=${key} data-action=${action} disabled=${!action}
      class=${classes({ ...looks, advised: action && action === advice })} onClick=${() => decision.act(action)}>
      ${face}
    </button>`;
  if (card) {
    const [plain, ...labelled] = decision.choicesFor(card);
    return [
      ...labelled.map(({ action, label }) => label && button(action, told(label), { primary: true })),
      button(plain.action, t("table.just_play")),
      html`<${IconButton} icon="close" label=${t("ui.cancel")} onClick=${() => decision.change({ card: "" })} />`,
    ];
  }
  const besideCards = prompt.choices.some((choice) => choice.card);
  return [
    step > 0 && html`<${Earlier} ...${props} />`,
    decision.spellable && button(decision.action, t("table.confirm"), { primary: true }, "confirm"),
    ...prompt.choices.map((choice, place) => {
      const looks = choice.note ? { glossed: true } : { primary: besideCards || !place, long: besideCards };
      return !choice.card && button(choice.action, glossed(choice), looks);
    }),
    claim && button("claim", told(claim), { primary: true }),
  ];
}
