// A player's tournaments, and the form for a tournament's terms.

import { gameOf, get, post, send, server } from "../api.js";
import { GameChoice, RulesChoices, rulesIn, StakeField, stakeIn } from "../pages/options.js";
import { Action, Choice, Field, Form, Problem, Switch } from "../parts/fields.js";
import { Page, Waiting } from "../parts/page.js";
import { go } from "../router.js";
import { settings } from "../settings.js";
import { LocalOnly } from "../table/lobby.js";
import { html, useLoad, useState, useTask } from "../ui.js";
import { date, rulesText, t } from "../words.js";
import { apiPath, pagePath } from "./live.js";

/** @import {Terms, TournamentListing, TournamentView} from "../types.js" */
/** @import {Live} from "./live.js" */

const USUAL = { name: "", season: "", sittings: 6, minutes: 50, rounds: 30, clock: 45, joining: true };

/** @param {{terms: Partial<Terms>, started?: boolean, submit: string, onSubmit: (terms: object) => Promise<unknown>}} props */
function TermsForm({ terms, started, submit, onSubmit }) {
  const [draft, setDraft] = useState(/** @type {Record<string, any>} */ (terms));
  const task = useTask();
  const change = (/** @type {object} */ changes) => setDraft({ ...draft, ...changes });
  const rules = rulesIn(draft.rules);
  const changeRules = (/** @type {object} */ changes) => change({ rules: { ...rules, ...changes } });
  /** @param {string} name @param {object} input */
  const field = (name, input) =>
    html`<${Field} label=${t(`tournament.terms.${name}`)} value=${draft[name]} ...${input}
      onInput=${(/** @type {string} */ typed) => change({ [name]: typed })} />`;
  /** @param {string} name @param {number} max */
  const number = (name, max) => field(name, { type: "number", required: true, min: 1, max });
  /** @param {string} name */
  const toggle = (name) =>
    html`<${Switch} label=${t(`tournament.terms.${name}`)} help=${t(`tournament.terms.${name}.help`)} value=${Boolean(draft[name])}
      onChange=${(/** @type {boolean} */ on) => change({ [name]: on })} />`;
  const numbers = Object.fromEntries(
    ["sittings", "minutes", "rounds"].map((name) => [name, Number(draft[name])]),
  );
  const stake = started ? draft.stake : stakeIn({ ...rules, stake: draft.stake });
  return html`<${Form} onSubmit=${() => task.run(() => onSubmit({ ...draft, ...numbers, rules, stake }))}>
    ${field("name", { required: true, maxLength: server.limits.name })}
    ${
      started
        ? html`<p class="quiet">${rulesText(rules)}</p>`
        : html`<${GameChoice} chosen=${rules} onChange=${changeRules} />
          <${RulesChoices} rules=${rules} onChange=${changeRules} />
          <${StakeField} chosen=${{ ...rules, stake: draft.stake }} onChange=${change} />`
    }
    ${number("sittings", 12)} ${number("minutes", 240)}
    ${toggle("last_by_rank")} ${toggle("drop_extremes")} ${toggle("joining")}
    ${field("season", { maxLength: server.limits.name })}
    <small>${t("tournament.terms.season.help")}</small>
    <h2>${t("tournament.online_tables")}</h2>
    ${toggle("online")} ${toggle("duplicate")} ${number("rounds", 72)}
    <${Choice} label=${t("option.clock")} value=${draft.clock} options=${[20, 45, 90].map((seconds) => [seconds, `${seconds} s`])}
      onChange=${(/** @type {number} */ clock) => change({ clock })} />
    <${Problem} error=${task.error} />
    <button type="submit" class="primary">${submit}</button>
  <//>`;
}

/** @param {{live: Live}} props */
export function ChangeTerms({ live: { view, ask } }) {
  const remove = () => send("DELETE", apiPath(view.id)).then(() => go("/#/tournaments", "replaceState"));
  return html`<${TermsForm} terms=${view.terms} started=${Boolean(view.sittings[1]?.ends)} submit=${t("paper.save")}
      onSubmit=${(/** @type {object} */ terms) => ask("PUT", "terms", terms).then(() => go(pagePath(view)))} />
    <div class="buttons">
      <a class="button" href="/#/tournaments/new/${view.id}">${t("tournament.next")}</a>
      <${Action} run=${remove} question=${t("tournament.remove_question")}>${t("tournament.remove")}<//>
    </div>`;
}

/** It may start with the terms and the players of an earlier one. @param {{earlier?: string}} props */
function NewTournament({ earlier }) {
  /** @type {() => Promise<TournamentView | null>} */
  const model = async () => (earlier ? get(apiPath(earlier)) : null);
  const load = useLoad(model, []);
  if (load.data === undefined) return html`<${Waiting} load=${load} />`;
  const names = Object.values(load.data?.entrants ?? {}).map(({ name }) => name);
  /** @param {object} terms */
  async function create(terms) {
    const view = await post("/api/tournaments", terms);
    if (names.length) await post(`${apiPath(view.id)}/entrants`, { names });
    go(pagePath(view, "players"), "replaceState");
  }
  const terms = { ...USUAL, rules: { game: gameOf(settings).game }, ...load.data?.terms };
  return html`<${LocalOnly} /><${TermsForm} terms=${terms} submit=${t("tournament.create")} onSubmit=${create} />`;
}

function OwnTournaments() {
  /** @type {() => Promise<TournamentListing[]>} */
  const own = () => get("/api/tournaments");
  const load = useLoad(own, []);
  if (!load.data) return html`<${Waiting} load=${load} />`;
  return html`<p class="lead">${t("tournaments.intro")}</p>
    <div class="buttons"><a class="button primary" href="/#/tournaments/new">${t("tournament.new")}</a></div>
    ${
      load.data.length > 0 &&
      html`<ul class="panel rows">
        ${load.data.map(
          ({
            id,
            name,
            created,
            organiser,
            finished,
          }) => html`<li><a href="/#/tournament/${id}"><span class="grow">
            <b><bdi>${name}</bdi></b>
            <small>${[date(1000 * created), organiser && t("tournament.yours"), finished && t("tournament.finished")].filter(Boolean).join(" · ")}</small>
          </span></a></li>`,
        )}
      </ul>`
    }`;
}

/** @param {{path: string[]}} props */
export const TournamentsPage = ({ path: [part, earlier] }) =>
  part === "new"
    ? html`<${Page} title=${t("tournament.new")}><${NewTournament} earlier=${earlier} /><//>`
    : html`<${Page} title=${t("tournaments.title")}><${OwnTournaments} /><//>`;
