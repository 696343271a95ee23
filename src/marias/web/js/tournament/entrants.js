// The list of players: reading it in, changing it, and finding one's own name on it.

import { post, server } from "../api.js";
import { Dialog, Opener } from "../parts/dialog.js";
import { Action, Field, FileField, Form, Problem, Switch } from "../parts/fields.js";
import { go } from "../router.js";
import { html, useState, useTask } from "../ui.js";
import { t } from "../words.js";
import { pagePath } from "./live.js";
import { alphabetical, Invitation, useSearch } from "./parts.js";

/** @import {EntrantView, ListedNames} from "../types.js" */
/** @import {Live} from "./live.js" */

/** @param {{label: string, submit: string, name?: string, onSubmit: (name: string) => Promise<unknown>}} props */
function NameForm({ label, submit, name = "", onSubmit }) {
  const [typed, setTyped] = useState(name);
  const task = useTask();
  return html`<${Form} onSubmit=${() => task.run(() => onSubmit(typed).then(() => name || setTyped("")))}>
    <${Field} label=${label} value=${typed} required maxLength=${server.limits.name} onInput=${setTyped} />
    <${Problem} error=${task.error} />
    <button type="submit">${submit}</button>
  <//>`;
}

/** The names are shown before they are added. @param {{live: Live}} props */
function ListForm({ live: { ask } }) {
  const [text, setText] = useState("");
  const [found, setFound] = useState(/** @type {ListedNames | null} */ (null));
  const task = useTask();
  const read = (/** @type {Blob} */ list) =>
    task.run(() => post("/api/tournaments/names", list).then(setFound));
  async function add() {
    await ask("POST", "entrants", { names: found?.names });
    setFound(null);
    setText("");
  }
  return html`<${Form} onSubmit=${() => read(new Blob([text]))}>
      <label class="field"><span>${t("tournament.list.paste")}</span>
        <textarea rows="4" required value=${text} onInput=${(/** @type {{currentTarget: HTMLTextAreaElement}} */ event) => setText(event.currentTarget.value)}></textarea>
      </label>
      <button type="submit">${t("tournament.list.read")}</button>
      <${FileField} label=${t("tournament.list.upload")} accept=".csv,.tsv,.txt" onFile=${read} />
      <${Problem} error=${task.error} />
    <//>
    ${
      found &&
      html`<${Dialog} title=${t("tournament.player_count", { count: found.names.length })} onClose=${() => setFound(null)}>
        <div class="buttons"><${Action} primary run=${add}>${t("tournament.list.add")}<//></div>
        ${found.skipped.length > 0 && html`<p class="note">${t("tournament.list.skipped", { lines: found.skipped.join(" · ") })}</p>`}
        <ol>${found.names.map((name) => html`<li><bdi>${name}</bdi></li>`)}</ol>
      <//>`
    }`;
}

/** @param {{live: Live, entrant: EntrantView & {number: number}}} props */
function EntrantForm({ live: { ask, view }, entrant: { number, name, present, online, claimed } }) {
  const task = useTask();
  const path = `entrants/${number}`;
  /** @param {string} field @param {boolean} value */
  const toggle = (field, value) =>
    html`<${Switch} label=${t(`tournament.entrant.${field}`)} help=${t("tournament.entrant.from_next_draw")} value=${value}
      onChange=${(/** @type {boolean} */ on) => task.run(() => ask("PATCH", path, { [field]: on }))} />`;
  return html`${toggle("present", present)} ${toggle("online", online)}
    <${Problem} error=${task.error} />
    <${NameForm} label=${t("tournament.name")} name=${name} submit=${t("tournament.entrant.rename")}
      onSubmit=${(/** @type {string} */ name) => ask("PATCH", path, { name })} />
    <div class="buttons">
      ${claimed && html`<${Action} run=${() => ask("DELETE", `${path}/claim`)} question=${t("tournament.entrant.release_question")}>${t("tournament.entrant.release")}<//>`}
      ${!view.standings[number] && html`<${Action} run=${() => ask("DELETE", path)}>${t("tournament.entrant.remove")}<//>`}
    </div>`;
}

/** @param {{live: Live}} props */
export function Entrants({ live }) {
  const { view, organiser, ask } = live;
  const { field, matches } = useSearch(view);
  const entrants = alphabetical(view);
  /** @param {EntrantView} entrant */
  const marks = ({ present, online, claimed }) =>
    [!present && "left", online && "online", claimed && "claimed"]
      .filter(Boolean)
      .map((mark) => t(`tournament.mark.${mark}`));
  return html`${
    organiser &&
    html`<div class="tournament-grid">
      <${ListForm} live=${live} />
      <div class="stack">
        <${Invitation} live=${live} />
        <${NameForm} label=${t("tournament.entrant.new")} submit=${t("tournament.entrant.add")}
          onSubmit=${(/** @type {string} */ name) => ask("POST", "entrants", { names: [name] })} />
      </div>
    </div>`
  }
    <section class="panel stack">
      <h2>${t("tournament.player_count", { count: entrants.filter(({ present }) => present).length })}</h2>
      ${field}
      <ul class="rows entrants">
        ${entrants
          .filter(({ name }) => matches(name))
          .map(
            (entrant) => html`<li key=${entrant.number}>
              <span class="grow"><bdi>${entrant.name}</bdi><small>${marks(entrant).join(" · ")}</small></span>
              ${organiser && html`<${Opener} icon="pencil" title=${entrant.name}><${EntrantForm} live=${live} entrant=${entrant} /><//>`}
            </li>`,
          )}
      </ul>
    </section>`;
}

/** @param {{live: Live, path: string[]}} props */
export function Join({ live: { view, entrant, ask }, path: [invitation] }) {
  const { field, matches } = useSearch(view);
  const enter = () => go(pagePath(view), "replaceState");
  const join = (/** @type {number | string} */ entrant) =>
    ask("POST", "join", { invitation, entrant }).then(enter);
  if (entrant)
    return html`<p class="lead">${t("tournament.you_are", { name: view.entrants[entrant]?.name })}</p>
      <button type="button" class="primary big" onClick=${enter}>${t("tournament.join.on")}</button>`;
  const free = alphabetical(view).filter(({ claimed }) => !claimed);
  return html`${
    free.length > 0 &&
    html`<section class="panel stack">
      <h2>${t("tournament.join.pick")}</h2>
      ${field}
      ${free
        .filter(({ name }) => matches(name))
        .map(
          ({ number, name }) =>
            html`<${Action} key=${number} run=${() => join(number)} question=${t("tournament.join.question", { name })}><bdi>${name}</bdi><//>`,
        )}
    </section>`
  }
    ${view.terms.joining && !view.finished && html`<${NameForm} label=${t(free.length ? "tournament.join.unlisted" : "lobby.name")} submit=${t("tournament.join")} onSubmit=${join} />`}
    <p class="quiet">${t("tournament.join.ask")}</p>
    <a href=${pagePath(view)}>${t("lobby.watch")}</a>`;
}
