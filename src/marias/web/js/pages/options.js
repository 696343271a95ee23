// The choice of a game and its options, as the server lists them.

import { gameOf, server } from "../api.js";
import { Choice, Field, Switch } from "../parts/fields.js";
import { named, setting } from "../parts/preferences.js";
import { remember, settings } from "../settings.js";
import { html } from "../ui.js";
import { t } from "../words.js";

/** @typedef {Record<string, any>} Chosen Settings, a paper sheet or a record's rules: `game` and its options. */

/** With the default for whatever was not chosen. @param {Chosen} chosen @param {string[]} [only] @returns {Chosen} */
export function rulesIn(chosen, only) {
  const { game, options } = gameOf(chosen);
  const values = (only ?? Object.keys(options)).map((name) => [
    name,
    options[name].includes(chosen[name]) ? chosen[name] : options[name][0],
  ]);
  return { game, ...Object.fromEntries(values) };
}

/** The chosen level of each bot, where the game has that level. @param {Chosen} rules @param {number} count */
export function levelsFor(rules, count) {
  const { levels, default_level } = gameOf(rules);
  const chosen = Array.from({ length: count }, (_, bot) => settings.levels[bot]);
  return chosen.map((level) => (levels.includes(level) ? level : default_level));
}

/** Null where none was typed, or the game is not played for stakes. @param {Chosen} chosen */
export const stakeIn = (chosen) => (gameOf(chosen).stakes && Number(chosen.stake)) || null;

/** The numbers of rounds on offer, and the chosen one. */
function rounds() {
  if (settings.chairs === 3) return { ...setting("rounds"), offered: [1, 3, 6, 9, 12] };
  const offered = gameOf(settings).rounds_multiple_with_four ? [4, 8, 12] : [1, 4, 8, 12];
  return { ...setting("roundsWithFour"), value: Math.max(offered[0], settings.roundsWithFour), offered };
}

/** The chosen options, as the server takes them. */
export const eveningOptions = () => ({
  rounds: rounds().value,
  rules: rulesIn(settings),
  stake: stakeIn(settings),
  hints: !settings.rated,
});

export const RatedSwitch = () =>
  html`<${Switch} label=${t("option.rated")} help=${t("option.rated.help")} ...${setting("rated")} />`;

/** @typedef {{chosen: Chosen, onChange: (changes: Chosen) => void}} Choosing */

/** @param {Choosing} props */
export function GameChoice({ chosen, onChange }) {
  const { game } = gameOf(chosen);
  const games = server.games.map((one) => one.game);
  return html`<${Choice} label=${t("option.game")} value=${game} options=${named("option.game", games)}
    help=${t(`option.game.${game}.help`)} onChange=${(/** @type {string} */ game) => onChange({ game })} />`;
}

/** @param {{value: number, onChange: (chairs: number) => void}} props */
export const ChairsChoice = ({ value, onChange }) =>
  html`<${Choice} label=${t("option.chairs")} value=${value} onChange=${onChange} options=${[3, 4].map((n) => [n, n])}
    help=${value === 4 && t("option.chairs.help")} />`;

/** @param {Choosing} props */
export const StakeField = ({ chosen, onChange }) =>
  gameOf(chosen).stakes &&
  html`<${Field} label=${t("option.stake.label")} type="number" inputmode="decimal" min="0.01" max="10000" step="0.01"
    value=${chosen.stake ?? ""} onInput=${(/** @type {string} */ stake) => onChange({ stake })} />`;

/** All that a new table needs but the game. The children come before the game's options. @param {{children?: import("../types.js").Children}} props */
export function EveningChoices({ children }) {
  const { offered, ...chosen } = rounds();
  return html`<${ChairsChoice} ...${setting("chairs")} />
    <${Choice} label=${t("option.rounds")} ...${chosen} options=${offered.map((n) => [n, n])} />
    ${children}
    <${RulesChoices} rules=${rulesIn(settings)} onChange=${remember} />
    <${StakeField} chosen=${settings} onChange=${remember} />`;
}

/** The choices come before the switches. @param {{rules: Chosen, onChange: (changes: Chosen) => void}} props */
export function RulesChoices({ rules: { game, ...options }, onChange }) {
  const fields = Object.entries(options).map(([name, value]) => ({
    name,
    label: t(`option.${name}`),
    value,
    onChange: (/** @type {unknown} */ chosen) => onChange({ [name]: chosen }),
  }));
  const values = (/** @type {string} */ name) => gameOf({ game }).options[name].map(String);
  return html`${fields
    .filter(({ value }) => typeof value === "string")
    .map(
      ({ name, ...field }) =>
        html`<${Choice} key=${name} ...${field} options=${named(`option.${name}`, values(name))} help=${t(`option.${name}.${field.value}.help`)} />`,
    )}
    ${fields
      .filter(({ value }) => typeof value === "boolean")
      .map(({ name, ...field }) => html`<${Switch} ...${field} help=${t(`option.${name}.help`)} />`)}`;
}
