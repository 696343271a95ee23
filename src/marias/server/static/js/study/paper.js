// The score sheet for real cards. The browser keeps what was written, and the server does the sums.

import { post, server } from "../api.js";
import { Choice, Field, Form, Problem } from "../parts/fields.js";
import { Icon, IconButton } from "../parts/icon.js";
import { Page, WaitingPage } from "../parts/page.js";
import { named } from "../parts/preferences.js";
import { Sheet, Standings, winnerText } from "../parts/sheet.js";
import { remember, settings } from "../settings.js";
import { download, html, SEATS, useLoad, useState, useTask } from "../ui.js";
import { language, t, told } from "../words.js";

/** @import {Result, Text} from "../types.js" */

/**
 * @typedef {{declarer: number, card_points: number, marriages: {seat: number, points: number}[]}} Line
 * @typedef {{names: string[], rounds: number, scoring: string, first_dealer: number, lines: Line[]}} Paper
 * @typedef {{lines: Result[], dealer: number | null, forehand: number | null, totals: number[], places: number[],
 *   finished: boolean, csv: string, error: Text | null}} Sums
 */

/** @param {Paper} paper @returns {Promise<Sums>} */
const sumsOf = (paper) => post("/api/paper", { ...paper, language });

/** Keep a changed sheet only if the server finds it possible. */
function useWriting() {
  const task = useTask();
  const [refusal, setRefusal] = useState(/** @type {Text | null} */ (null));
  /** @param {Paper} paper @param {() => void} [then] */
  const write = (paper, then) =>
    task.run(async () => {
      const { error } = await sumsOf(paper);
      setRefusal(error);
      if (error) return;
      then?.();
      remember({ paper });
    });
  return {
    write,
    problem: html`<${Problem} error=${task.error} text=${refusal ? told(refusal) : undefined} />`,
  };
}

function NewPaper() {
  const [names, setNames] = useState(["", "", ""]);
  const [rounds, setRounds] = useState("6");
  const [scoring, setScoring] = useState("points");
  const [dealer, setDealer] = useState(0);
  const { write, problem } = useWriting();
  const person = (/** @type {number} */ seat) => t("game.player", { number: seat + 1 });
  return html`<${Page} title=${t("paper.title")}>
    <p class="lead">${t("paper.intro")}</p>
    <${Form} onSubmit=${() => write({ names, rounds: Number(rounds), scoring, first_dealer: dealer, lines: [] })}>
      ${SEATS.map(
        (
          seat,
        ) => html`<${Field} label=${person(seat)} value=${names[seat]} required maxLength=${server.limits.name}
          onInput=${(/** @type {string} */ name) => setNames(names.with(seat, name))} />`,
      )}
      <${Choice} label=${t("paper.first_dealer")} value=${dealer} onChange=${setDealer}
        options=${SEATS.map((seat) => [seat, names[seat] || person(seat)])} />
      <${Field} label=${t("option.rounds")} type="number" min="1" max=${server.limits.rounds} required value=${rounds} onInput=${setRounds} />
      <${Choice} label=${t("option.scoring")} value=${scoring} onChange=${setScoring} options=${named("option.scoring", ["points", "wins"])} />
      ${problem}
      <button type="submit" class="primary">${t("paper.start")}</button>
    <//>
  <//>`;
}

/** @param {{paper: Paper, sums: Sums, index: number, onDone: () => void}} props */
function LineForm({ paper, sums, index, onDone }) {
  const old = paper.lines.at(index);
  const [declarer, setDeclarer] = useState(old?.declarer ?? sums.forehand ?? 0);
  const [points, setPoints] = useState(String(old?.card_points ?? ""));
  const [marriages, setMarriages] = useState(old?.marriages ?? []);
  const { write, problem } = useWriting();
  const save = (/** @type {Line[]} */ ...line) =>
    write({ ...paper, lines: paper.lines.toSpliced(index, 1, ...line) }, onDone);
  return html`<${Form} onSubmit=${() => save({ declarer, card_points: Number(points), marriages })}>
    <h2>${t("game.round_of", { number: index + 1, rounds: paper.rounds })}</h2>
    ${
      !old &&
      html`<p>${t("paper.deals", { dealer: paper.names[sums.dealer ?? 0], forehand: paper.names[sums.forehand ?? 0] })}</p>`
    }
    <${Choice} label=${t("paper.declarer")} value=${declarer} onChange=${setDeclarer} options=${SEATS.map((seat) => [seat, paper.names[seat]])} />
    <${Field} label=${t("paper.card_points")} type="number" inputmode="numeric" required value=${points} onInput=${setPoints} />
    <fieldset class="marriages">
      <legend>${t("game.marriages")}</legend>
      ${SEATS.map(
        (seat) => html`<div role="group" aria-label=${paper.names[seat]}>
          <bdi class="grow">${paper.names[seat]}</bdi>
          ${marriages.map(
            (marriage, place) =>
              marriage.seat === seat &&
              html`<button type="button" class="primary" aria-label=${t("paper.strike", { points: marriage.points })}
                onClick=${() => setMarriages(marriages.toSpliced(place, 1))}>${marriage.points}<${Icon} name="close" /></button>`,
          )}
          ${[20, 40].map((points) => html`<button type="button" onClick=${() => setMarriages([...marriages, { seat, points }])}>+${points}</button>`)}
        </div>`,
      )}
    </fieldset>
    ${problem}
    <div class="buttons">
      <button type="submit" class="primary">${t("paper.write")}</button>
      ${old && html`<button type="button" onClick=${onDone}>${t("ui.cancel")}</button>`}
      ${old && html`<button type="button" onClick=${() => save()}>${t("paper.delete")}</button>`}
    </div>
  <//>`;
}

/** @param {{paper: Paper}} props */
function PaperEvening({ paper }) {
  const load = useLoad(() => sumsOf(paper), [paper, language]);
  const [correcting, correct] = useState(/** @type {number | null} */ (null));
  const sums = load.data;
  if (!sums) return html`<${WaitingPage} title=${t("paper.title")} load=${load} />`;
  const sheet = {
    company: { names: paper.names, me: null },
    sheet: sums.lines,
    totals: sums.totals,
    places: sums.places,
  };
  const index = correcting ?? sums.lines.length;
  /** @param {number} line */
  const pencil = (line) =>
    html`<${IconButton} icon="pencil" label=${t("paper.correct", { number: line + 1 })} onClick=${() => correct(line)} />`;
  const startAnew = () =>
    (!paper.lines.length || confirm(t("paper.new_question"))) && remember({ paper: null });
  return html`<${Page} title=${t("paper.title")}>
    ${sums.finished && html`<section class="panel stack"><h2 role="status">${winnerText(sheet.company, sums.places)}</h2><${Standings} ...${sheet} /></section>`}
    ${index < paper.rounds && html`<${LineForm} key=${index} paper=${paper} sums=${sums} index=${index} onDone=${() => correct(null)} />`}
    <div class="panel"><${Sheet} ...${sheet} after=${pencil} /></div>
    <div class="buttons">
      <button type="button" onClick=${() => download("marias.csv", sums.csv, "text/csv")}><${Icon} name="download" />${t("paper.export")}</button>
      <button type="button" onClick=${startAnew}>${t("paper.new")}</button>
    </div>
  <//>`;
}

export const PaperPage = () =>
  settings.paper ? html`<${PaperEvening} paper=${settings.paper} />` : html`<${NewPaper} />`;
