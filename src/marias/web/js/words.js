import { get, Refused } from "./api.js";
import { settings } from "./settings.js";
import { sleep } from "./ui.js";

/** @import {Players, Rules, Seat, Text} from "./types.js" */

export const LANGUAGES = { en: "English", de: "Deutsch", cs: "Čeština" };

/** @type {Record<string, string | Record<string, string>>} */
let catalogue = {};
export let language = "";

/** The one that is chosen. It becomes `language` once its catalogue has come. */
export function wantedLanguage() {
  const codes = [settings.language, ...navigator.languages].map((tag) => tag.split("-")[0]);
  return codes.find((code) => code in LANGUAGES) ?? "en";
}

/** @type {Map<string, Promise<typeof catalogue>>} */
const catalogues = new Map();

/** @param {string} code @returns {Promise<typeof catalogue>} */
const fetchCatalogue = (code) =>
  get(`/i18n/${code}.json`).catch(() => sleep(2000).then(() => fetchCatalogue(code)));

/** @returns {Promise<void>} */
export async function loadLanguage() {
  const wanted = wantedLanguage();
  const coming = catalogues.get(wanted) ?? fetchCatalogue(wanted);
  catalogues.set(wanted, coming);
  const texts = await coming;
  if (wanted !== wantedLanguage()) return loadLanguage();
  catalogue = texts;
  language = document.documentElement.lang = wanted;
}

/** @param {string} key @param {Record<string, unknown>} [values] */
export function t(key, values = {}) {
  const entry = catalogue[key];
  if (entry === undefined) {
    console.error(`no text for ${key}`);
    return key;
  }
  const form = () => new Intl.PluralRules(language).select(Number(values.count));
  const text = typeof entry === "string" ? entry : (entry[form()] ?? entry.other);
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name] ?? "";
    return typeof value === "number" ? figure(value) : String(value);
  });
}

/** The key's wording for this phase of a round, if it has one. @param {string} key @param {string} phase */
export const phaseKey = (key, phase) => (`${key}.${phase}` in catalogue ? `${key}.${phase}` : key);

/** @param {string} prefix */
export const keysUnder = (prefix) => Object.keys(catalogue).filter((key) => key.startsWith(prefix));

/** A small loss must not read as none. @param {number} value */
export function figure(value) {
  const digits = Math.abs(value) < 1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 1 };
  // This drops what floating point leaves of a zero, and its sign.
  return (Number(value.toFixed(9)) || 0).toLocaleString(language, digits).replace("-", "−");
}

/** An amount with its sign, as in a bill. @param {number} value */
export const signed = (value) => (value > 0 ? "+" : "") + figure(value);

/** What so many stakes come to. The table does not name a currency. @param {number} stakes @param {number} stake */
export function money(stakes, stake) {
  const digits = Number.isInteger(stake) ? 0 : 2;
  return (stakes * stake || 0).toLocaleString(language, { minimumFractionDigits: digits }).replace("-", "−");
}

/** Only what is certain reads 0% or 100%. @param {number} chance */
export function percent(chance) {
  const written = (/** @type {number} */ share) => share.toLocaleString(language, { style: "percent" });
  if (chance > 0 && chance < 0.01) return `<${written(0.01)}`;
  return chance < 1 && chance > 0.99 ? `>${written(0.99)}` : written(chance);
}

/** @param {string | number} moment as the server writes it, or in milliseconds */
export const date = (moment) =>
  new Date(moment).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });

/** @param {string[]} things */
export const list = (things) => new Intl.ListFormat(language).format(things);

export const ownName = () => settings.name || t("game.guest");

export const pack = () => settings.pack || t("pack.usual");

/** @param {string} suit */
export const suitName = (suit) => t(`suit.${pack()}.${suit}`);

/** What a card's corner shows. @param {string} rank */
export const rankIndex = (rank) =>
  "JQ".includes(rank) ? t(`index.${pack()}.${rank}`) : rank.replace("T", "10");

/** @param {string} card */
export function cardName([rank, suit]) {
  // In Czech the suit is an adjective's stem, and the rank gives it its ending.
  return t("JQ".includes(rank) ? `card.${pack()}.${rank}` : `card.${rank}`, {
    suit: t(`card.of.${pack()}.${suit}`),
  });
}

/** @param {string} name @param {any} value @returns {unknown} */
function detailText(name, value) {
  if (value?.key) return told(value);
  if (name === "cards") return list(value.map(cardName));
  if (Array.isArray(value)) return value.map((one) => detailText("", one)).join(", ");
  if (value && name === "card") return cardName(value);
  return value && ["suit", "trump", "helper"].includes(name) ? suitName(value) : value;
}

/**
 * A text from the server, with its cards, suits and inner texts in words.
 * @param {Text} text @param {Record<string, unknown>} [values] are put in as they are
 */
export function told({ key, details }, values) {
  const named = Object.entries(details).map(([name, value]) => [name, detailText(name, value)]);
  return t(key, { ...Object.fromEntries(named), ...values });
}

/** A game's options in one line: each choice, then each switch that is on. @param {Rules} rules */
export function rulesText({ game, ...options }) {
  const names = Object.keys(options);
  const choices = names
    .filter((name) => typeof options[name] === "string")
    .map((name) => `${t(`option.${name}`)}: ${t(`option.${name}.${options[name]}`)}`);
  const switches = names.filter((name) => options[name] === true).map((name) => t(`option.${name}`));
  return [...(game ? [t(`option.game.${game}`)] : []), ...choices, ...switches].join(" · ");
}

/** @param {{reason?: string, message?: string}} refusal */
export function reasonText(refusal) {
  const key = `reason.${refusal.reason}`;
  return key in catalogue ? told({ key, details: refusal }) : (refusal.message ?? refusal.reason);
}

/** @param {unknown} error */
export const errorText = (error) => (error instanceof Refused ? reasonText(error.details) : String(error));

/** @param {Seat[]} seats @param {number | null} me @returns {Players} */
export function playersOf(seats, me) {
  /** @param {Seat} seat @param {number} index */
  const name = (seat, index) => seat.name ?? t(seat.empty ? "lobby.empty" : `bot.name.${index}`);
  return { names: seats.map((seat, index) => (index === me ? t("game.you") : name(seat, index))), me };
}

/**
 * A sentence about a seat, in the second person if it is the reader's.
 * @param {Players} players @param {number} seat @param {string} key @param {Text["details"]} [details]
 */
export const about = ({ names, me }, seat, key, details = {}) =>
  told({ key: seat === me ? `${key}.you` : key, details }, { name: names[seat] });

/** From chairs to the seats of one round. @param {Players} players @param {number[]} seating the chair in each seat @returns {Players} */
export const bySeat = ({ names, me }, seating) => ({
  names: seating.map((chair) => names[chair]),
  me: me !== null && seating.includes(me) ? seating.indexOf(me) : null,
});
