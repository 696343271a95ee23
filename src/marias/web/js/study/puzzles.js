// The lists of puzzles: /#/puzzles/GAME, and /#/puzzles/GAME/SET for a theme, a level or all.

import { get, server } from "../api.js";
import { Choice } from "../parts/fields.js";
import { Page, Waiting, WaitingPage } from "../parts/page.js";
import { profile } from "../profile.js";
import { settings } from "../settings.js";
import { html, useLoad, useState } from "../ui.js";
import { date, t } from "../words.js";

/** @import {OwnMistake, PuzzleLabel} from "../types.js" */

const LEVELS = ["level_1", "level_2", "level_3"];

/** @type {Record<string, PuzzleLabel[]>} */
const labels = {};

/** @param {string} game */
export async function puzzlesOf(game) {
  labels[game] ??= (await get(`/api/puzzles?game=${game}`)).puzzles;
  return labels[game];
}

/** @returns {Promise<OwnMistake[]>} */
export const ownMistakes = async () => (await get("/api/mistakes")).mistakes;

/** @param {PuzzleLabel} puzzle */
export const setsOf = ({ level, moves, themes }) => [
  "all",
  `level_${level}`,
  ...(moves > 1 ? ["several"] : []),
  ...themes,
];

export const isOpen = (/** @type {PuzzleLabel} */ { id }) => !settings.puzzlesDone.includes(id);

/** @param {PuzzleLabel[]} puzzles */
const solvedText = (puzzles) =>
  t("puzzle.solved", { solved: puzzles.filter((one) => !isOpen(one)).length, total: puzzles.length });

/** @param {{puzzles: PuzzleLabel[], set: string}} props */
function Next({ puzzles, set }) {
  const next = puzzles.find(isOpen);
  return html`<div class="title-row">
    <h2>${solvedText(puzzles)}</h2>
    ${next && html`<a class="button primary" href="/#/puzzle/${next.id}/${set}">${t("puzzle.next")}</a>`}
  </div>`;
}

/** @param {{title: string, sets: string[], puzzles: PuzzleLabel[]}} props */
const Sets = ({ title, sets, puzzles }) =>
  html`<section class="panel">
    <h2>${title}</h2>
    <ul class="rows">
      ${sets.map((set) => {
        const own = puzzles.filter((puzzle) => setsOf(puzzle).includes(set));
        return (
          own.length > 0 &&
          html`<li><a href="/#/puzzles/${own[0].game}/${set}">
            <b class="grow">${t(`puzzle.set.${set}`)}</b><small>${solvedText(own)}</small>
          </a></li>`
        );
      })}
    </ul>
  </section>`;

function Mistakes() {
  const load = useLoad(ownMistakes, []);
  const [first] = load.data ?? [];
  const ready = load.data?.filter((one) => one.ready) ?? [];
  const waiting = first?.due ? t("puzzle.own.later", { date: date(first.due) }) : t("puzzle.own.none");
  return html`<section class="panel stack">
    <h2>${t("puzzle.own")}</h2>
    ${load.data ? html`<p>${ready.length ? t("puzzle.own.ready", { count: ready.length }) : waiting}</p>` : html`<${Waiting} load=${load} />`}
    ${ready.length > 0 && html`<div class="buttons"><a class="button" href="/#/puzzle/${ready[0].id}">${t("puzzle.own.start")}</a></div>`}
  </section>`;
}

/** @param {{puzzles: PuzzleLabel[], set: string}} props */
const Numbers = ({ puzzles, set }) =>
  html`<ol class="puzzles">
    ${puzzles.map(
      (
        puzzle,
        index,
      ) => html`<li><a class="number ${isOpen(puzzle) ? "" : "done"}" href="/#/puzzle/${puzzle.id}/${set}">
        ${index + 1}${!isOpen(puzzle) && html`<span class="unseen">${t("lessons.done")}</span>`}
      </a></li>`,
    )}
  </ol>`;

/** @param {{path: string[]}} props */
export function PuzzlesPage({ path: [named, set] }) {
  const games = server.games.map(({ game }) => game);
  const [game, setGame] = useState(games.find((one) => one === (named ?? profile.settings.game)) ?? games[0]);
  const load = useLoad(() => puzzlesOf(game), [game]);
  if (!load.data) return html`<${WaitingPage} title=${t("puzzle.title")} load=${load} />`;
  const puzzles = load.data;
  const chosen = puzzles.filter((puzzle) => setsOf(puzzle).includes(set));
  if (chosen.length) {
    return html`<${Page} title="${t(`option.game.${game}`)}: ${t(`puzzle.set.${set}`)}">
      <div class="buttons"><a class="button" href="/#/puzzles/${game}">${t("puzzle.title")}</a></div>
      <div class="panel stack"><${Next} puzzles=${chosen} set=${set} /><${Numbers} puzzles=${chosen} set=${set} /></div>
    <//>`;
  }
  /** @param {string} other */
  function choose(other) {
    history.replaceState(null, "", `/#/puzzles/${other}`);
    setGame(other);
  }
  const themes = [...new Set(puzzles.flatMap((puzzle) => puzzle.themes))];
  themes.sort((one, other) => t(`puzzle.set.${one}`).localeCompare(t(`puzzle.set.${other}`)));
  return html`<${Page} title=${t("puzzle.title")}>
    <p class="lead">${t("puzzle.intro")}</p>
    <div class="panel stack">
      <${Choice} label=${t("option.game")} value=${game} onChange=${choose} options=${games.map((one) => [one, t(`option.game.${one}`)])} />
      <${Next} puzzles=${puzzles} set="all" />
    </div>
    <${Mistakes} />
    <${Sets} title=${t("puzzle.levels")} sets=${["all", ...LEVELS, "several"]} puzzles=${puzzles} />
    <${Sets} title=${t("puzzle.themes")} sets=${themes} puzzles=${puzzles} />
  <//>`;
}
