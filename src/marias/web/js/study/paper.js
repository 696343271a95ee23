// The score sheet for real cards. The profile keeps what was written, and the server does the sums.

import { gameOf } from "../api.js";
import { Dialog } from "../parts/dialog.js";
import { Choice, Form, Problem } from "../parts/fields.js";
import { Icon, IconButton } from "../parts/icon.js";
import { Page, WaitingPage } from "../parts/page.js";
import { Sheet, Standings, winnerText } from "../parts/sheet.js";
import { keepPaper, newId, profile } from "../profile.js";
import { go } from "../router.js";
import { settings } from "../settings.js";
import { download, html, SEATS, useLoad, useRef, useState } from "../ui.js";
import { errorText, language, list, t, told } from "../words.js";
import { HeadingForm, LineFields, sumsOf, useCheck } from "./paperforms.js";
import { useSession } from "./session.js";

/** @import {KeptPaper} from "../profile.js" */
/** @import {Result, Text} from "../types.js" */

/**
 * A line has the answers to the game's questions too, and a sheet has its rules.
 * A line names its dealer only if that is not the one after the last line's.
 * @typedef {{declarer: number, marriages: {seat: number, points: number}[], dealer?: number, [answer: string]: unknown}} Line
 * @typedef {{names: string[], rounds: number, first_dealer: number, stake?: number | null, lines: Line[]}} Paper
 * @typedef {{lines: (Result & {dealer: number})[], dealer: number | null, forehand: number | null, totals: number[],
 *   places: number[], finished: boolean, csv: string, error: (Text & {line: number | null}) | null}} Sums
 * @typedef {{paper: Paper, sums: Sums, onWrite: (paper: Paper) => unknown}} Writing
 */

const BLANK = { names: SEATS.map(() => ""), rounds: 6, first_dealer: 0, lines: [] };
const UNDO_STEPS = 30;

/** The first line's dealer is kept in one place only. @param {Paper} paper @param {Line[]} lines @returns {Paper} */
function withLines(paper, lines) {
  if (!lines.length) return { ...paper, lines };
  const { dealer = paper.first_dealer, ...first } = lines[0];
  return { ...paper, first_dealer: dealer, lines: lines.with(0, first) };
}

/** @param {{paper: Paper, value: number, onChange: (changes: Partial<Line>) => void}} props */
const DealerChoice = ({ paper, value, onChange }) =>
  html`<${Choice} label=${t("paper.dealer")} value=${value} options=${[...paper.names.entries()]}
    onChange=${(/** @type {number} */ dealer) => onChange({ dealer })} />`;

/** @param {Writing & {id: string, title?: string}} props */
export function NextLine({ id, title, paper, sums, onWrite }) {
  const [typed, setTyped] = useSession(`paper-line/${id}`, /** @type {Partial<Line>} */ ({}));
  const draft = { declarer: sums.forehand ?? 0, marriages: [], ...typed };
  const { write, problem } = useCheck(async (written) => {
    await onWrite(written);
    setTyped({});
  });
  const { names, lines, rounds } = paper;
  // Typing settles the declarer who is shown, unless the sums for this round are still on their way.
  const settled = sums.lines.length === lines.length ? draft : typed;
  const change = (/** @type {Partial<Line>} */ changes) => setTyped({ ...settled, ...changes });
  const dealer = draft.dealer ?? sums.dealer ?? 0;
  return html`<${Form} onSubmit=${() => write(withLines(paper, [...lines, draft]))}>
    <h2>${title ?? t("game.round_of", { number: sums.lines.length + 1, rounds })}</h2>
    ${dealer === sums.dealer && html`<p>${t("paper.deals", { dealer: names[dealer], forehand: names[sums.forehand ?? 0] })}</p>`}
    <details key=${lines.length}>
      <summary>${t("paper.other_dealer")}</summary>
      <${DealerChoice} paper=${paper} value=${dealer} onChange=${change} />
    </details>
    <${LineFields} paper=${paper} draft=${{ ...draft, dealer }} onChange=${change} />
    ${problem}
    <div class="buttons"><button type="submit" class="primary">${t("paper.write")}</button></div>
  <//>`;
}

/** @param {Writing & {index: number, onClose: () => void}} props */
export function Correction({ paper, sums, index, onWrite, onClose }) {
  const [draft, setDraft] = useState(paper.lines[index]);
  const change = (/** @type {Partial<Line>} */ changes) => setDraft({ ...draft, ...changes });
  const { write, problem } = useCheck(onWrite);
  const dealer = draft.dealer ?? sums.lines[index].dealer;
  function remove() {
    // The rounds after it were still dealt by whoever dealt them.
    const lines = paper.lines.map((line, at) =>
      at === index + 1 ? { ...line, dealer: sums.lines[at].dealer } : line,
    );
    write(withLines(paper, lines.toSpliced(index, 1)));
  }
  return html`<${Form} onSubmit=${() => write(withLines(paper, paper.lines.with(index, draft)))}>
    <${DealerChoice} paper=${paper} value=${dealer} onChange=${change} />
    <${LineFields} paper=${paper} draft=${{ ...draft, dealer }} onChange=${change} />
    ${problem}
    <div class="buttons">
      <button type="submit" class="primary">${t("paper.write")}</button>
      <button type="button" onClick=${onClose}>${t("ui.cancel")}</button>
      <button type="button" onClick=${remove}>${t("paper.delete")}</button>
    </div>
  <//>`;
}

/** Undo ends where another tab has written, since it would wipe that out. @param {KeptPaper} kept */
function useUndo(kept) {
  const none = { version: "", past: /** @type {Paper[]} */ ([]), future: /** @type {Paper[]} */ ([]) };
  const [steps, setSteps] = useSession(`paper-undo/${kept.id}`, none);
  const { past, future } = steps.version === kept.version ? steps : none;
  /** @param {Paper} sheet @param {Paper[]} past @param {Paper[]} future */
  const show = (sheet, past, future) => setSteps({ version: keepPaper(kept, sheet), past, future });
  const withCurrent = [kept.sheet, ...past].slice(0, UNDO_STEPS);
  return {
    write: (/** @type {Paper} */ sheet) => show(sheet, withCurrent, []),
    undo: past[0] && (() => show(past[0], past.slice(1), [kept.sheet, ...future])),
    redo: future[0] && (() => show(future[0], withCurrent, future.slice(1))),
  };
}

/** @param {{latest: KeptPaper}} props */
function PaperEvening({ latest }) {
  const load = useLoad(
    async () => ({ kept: latest, sums: await sumsOf(latest.sheet) }),
    [latest.version, language],
  );
  const { write, undo, redo } = useUndo(latest);
  // A form in a dialog stays with the sheet that it was opened on, whatever another tab does meanwhile.
  const [editing, edit] = useState(
    /** @type {{kept: KeptPaper, sums: Sums, index?: number} | null} */ (null),
  );
  if (!load.data) return html`<${WaitingPage} title=${t("paper.title")} load=${load} />`;
  const { kept, sums } = load.data;
  const players = { names: kept.sheet.names, me: null };
  const sheet = {
    players,
    sheet: sums.lines,
    totals: sums.totals,
    places: sums.places,
    stake: kept.sheet.stake,
  };
  // A half-written round fits only one game and one number of players.
  const draftName = `${latest.id}/${gameOf(latest.sheet).game}/${latest.sheet.names.length}`;
  const close = () => edit(null);
  /** @param {Paper} edited */
  function save(edited) {
    if (editing && editing.kept.version !== latest.version) keepPaper(editing.kept, edited);
    else write(edited);
    close();
  }
  /** @param {number} index */
  const pencil = (index) =>
    html`<${IconButton} icon="pencil" label=${t("paper.correct", { number: index + 1 })} onClick=${() => edit({ kept, sums, index })} />`;
  const dialog =
    editing &&
    (editing.index === undefined
      ? html`<${Dialog} title=${t("paper.edit")} onClose=${close}>
          <${HeadingForm} paper=${editing.kept.sheet} submit=${t("paper.save")} onWrite=${save} />
        <//>`
      : html`<${Dialog} title=${t("paper.correct", { number: editing.index + 1 })} onClose=${close}>
          <${Correction} paper=${editing.kept.sheet} sums=${editing.sums} index=${editing.index} onWrite=${save} onClose=${close} />
        <//>`);
  return html`<${Page} title=${t("paper.title")}>
    <${Unsaved} />
    ${sums.error && html`<${Problem} text=${told(sums.error)} />`}
    ${
      sums.finished
        ? html`<section class="panel stack"><h2 role="status">${winnerText(players, sums.places)}</h2><${Standings} ...${sheet} /></section>`
        : html`<${NextLine} key=${draftName} id=${draftName} paper=${latest.sheet} sums=${sums} onWrite=${write} />`
    }
    <div class="panel">
      <div class="buttons paper-undo">
        <button type="button" data-paper="undo" disabled=${!undo} onClick=${undo}>${t("paper.undo")}</button>
        <button type="button" data-paper="redo" disabled=${!redo} onClick=${redo}>${t("paper.redo")}</button>
      </div>
      <${Sheet} ...${sheet} after=${pencil} />
    </div>
    <div class="buttons">
      <button type="button" data-paper="edit" onClick=${() => edit({ kept, sums })}><${Icon} name="pencil" />${t("paper.edit")}</button>
      <button type="button" onClick=${() => download("marias.csv", sums.csv, "text/csv")}><${Icon} name="download" />${t("paper.export")}</button>
      <a class="button" href="/#/paper/new">${t("paper.new")}</a>
    </div>
    <${OtherPapers} but=${kept.id} />
    ${dialog}
  <//>`;
}

function Unsaved() {
  const { trouble } = profile;
  if (!trouble) return null;
  return html`<${Problem} text=${trouble.details.reason === "profile_full" ? errorText(trouble) : t("paper.unsaved")} />`;
}

/** @param {{but?: string}} props */
function OtherPapers({ but }) {
  const others = profile.papers.filter(({ id }) => id !== but);
  if (!others.length) return null;
  /** @param {KeptPaper} kept */
  const remove = (kept) =>
    confirm(t("paper.remove_question", { names: list(kept.sheet.names) })) && keepPaper(kept, null);
  return html`<section class="panel">
    <h2>${t("paper.others")}</h2>
    <ul class="rows">
      ${others.map((kept) => {
        const { names, lines, rounds } = kept.sheet;
        return html`<li key=${kept.id}>
          <a href="/#/paper/${kept.id}">
            <span class="grow"><b>${list(names)}</b><small>${t(`option.game.${gameOf(kept.sheet).game}`)} · ${t("paper.progress", { written: lines.length, rounds })}</small></span>
          </a>
          <${IconButton} icon="bin" label=${t("paper.remove")} onClick=${() => remove(kept)} />
        </li>`;
      })}
    </ul>
  </section>`;
}

function NewPaper() {
  /** @param {Paper} paper */
  function start(paper) {
    const id = newId();
    keepPaper({ id }, paper);
    go(`/#/paper/${id}`);
  }
  return html`<${Page} title=${t("paper.title")}>
    <${Unsaved} />
    <p class="lead">${t("paper.intro")}</p>
    <${HeadingForm} paper=${{ ...BLANK, game: gameOf(settings).game }} submit=${t("paper.start")} onWrite=${start} />
    <${OtherPapers} />
  <//>`;
}

/** With no id, it opens the sheet that was written last, and stays with it. @param {{path: string[]}} props */
export function PaperPage({ path: [id] }) {
  const opened = useRef(/** @type {string | undefined} */ (id));
  opened.current ??= profile.papers[0]?.id;
  const latest = profile.papers.find((paper) => paper.id === opened.current);
  return latest ? html`<${PaperEvening} latest=${latest} />` : html`<${NewPaper} />`;
}
