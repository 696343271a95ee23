import { gameOf, get, post, server } from "../api.js";
import { Bill } from "../parts/bill.js";
import { Icon, IconButton } from "../parts/icon.js";
import { Page, Waiting, WaitingPage } from "../parts/page.js";
import { GameTabs } from "../parts/tabs.js";
import { keepSetting } from "../profile.js";
import { remember, settings } from "../settings.js";
import { usePlayback } from "../table/playback.js";
import { Outcome } from "../table/results.js";
import { CardTable } from "../table/table.js";
import { html, useEffect, useLoad, useState, useTask } from "../ui.js";
import { about, errorText, playersOf, t, told } from "../words.js";
import { Onward, STAGED_SEATS } from "./staged.js";

/** @import {LessonAnswer, LessonLabel} from "../types.js" */

/** After a game's lessons: to an evening of that game, or to the next game's lessons. @param {{game: string}} props */
function AfterCourse({ game }) {
  const later = server.games[server.games.indexOf(gameOf({ game })) + 1]?.game;
  return html`<${Onward} href="/" label=${t("lessons.play")} onClick=${() => keepSetting("game", game)} />
    ${later && html`<a class="button" href="/#/lessons/${later}">${t("lessons.next_game", { game: t(`option.game.${later}`) })}</a>`}`;
}

/** @param {{path: string[]}} props */
export function LessonsPage({ path: [asked] }) {
  // A newcomer starts with the first game, whichever is chosen for playing.
  const { game } = gameOf(asked || !settings.lessonsDone.length ? { game: asked } : settings);
  /** @type {() => Promise<{lessons: LessonLabel[]}>} */
  const all = () => get(`/api/lessons?game=${game}`);
  const load = useLoad(all, [game]);
  const lessons = load.data?.lessons;
  const next = lessons?.find(({ id }) => !settings.lessonsDone.includes(id));
  const onward = t(next === lessons?.[0] ? "lessons.start" : "lessons.continue");
  return html`<${Page} title=${t("lessons.title")}>
    <${GameTabs} page="lessons" game=${game} />
    <p class="lead">${t(`lessons.intro.${game}`)}</p>
    ${!lessons && html`<${Waiting} load=${load} />`}
    ${
      lessons &&
      html`<div class="buttons">
          ${next ? html`<a class="button primary" href="/#/lesson/${next.id}">${onward}</a>` : html`<${AfterCourse} game=${game} />`}
        </div>
        <ol class="panel rows">
          ${lessons.map(({ id, title }, index) => {
            const done = settings.lessonsDone.includes(id);
            return html`<li><a href="/#/lesson/${id}">
              <span class="number ${done ? "done" : ""}">${done ? html`<${Icon} name="check" />` : index + 1}</span>
              <b class="grow">${t(title)}</b>
              ${done && html`<span class="unseen">${t("lessons.done")}</span>`}
            </a></li>`;
          })}
        </ol>`
    }
  <//>`;
}

/** @param {{first: LessonAnswer}} props */
function LessonTable({ first }) {
  const [lesson, setLesson] = useState(first);
  const [shownAt, showAt] = useState(-1);
  const task = useTask();
  const playback = usePlayback(lesson.id, lesson.view, lesson);
  const { id } = lesson;
  const { known } = playback;
  /** @param {string} action */
  const act = (action) =>
    task.run(() => post(`/api/lessons/${id}`, { actions: [...lesson.actions, action] }).then(setLesson));
  useEffect(() => {
    if (lesson.done && !settings.lessonsDone.includes(id))
      remember({ lessonsDone: [...settings.lessonsDone, id] });
  }, [lesson.done]);

  const players = playersOf(STAGED_SEATS, lesson.view.seat);
  const mistake = playback.settled && lesson.mistake && told(lesson.mistake);
  const onward = known.next
    ? html`<${Onward} href="/#/lesson/${known.next}" label=${t("lessons.next")} />`
    : html`<${AfterCourse} game=${known.game} />`;
  // A lesson that ends its round closes with the bill.
  const { settlement, declarer } = known.view;
  const bill =
    settlement &&
    declarer !== null &&
    html`<${Outcome} title=${about(players, declarer, settlement.headline.key, settlement.headline.details)} buttons=${onward}>
      <p>${told(known.text)}</p><${Bill} settlement=${settlement} />
    <//>`;
  return html`<${CardTable} playback=${playback} players=${players} seats=${STAGED_SEATS} onAct=${act}
    title=${t(lesson.title)} exit="/#/lessons/${lesson.game}" cover=${bill}
    coach=${playback.settled && !bill && html`<progress max=${known.steps} value=${known.step} aria-label=${t("lessons.progress")} />${told(known.text)}`}
    notice=${task.error ? errorText(task.error) : mistake}
    advice=${(shownAt === lesson.step && lesson.solution) || ""}
    tools=${html`<${IconButton} icon="hint" label=${t("lessons.show")} disabled=${lesson.done} onClick=${() => showAt(lesson.step)} />`}
    answers=${known.done && !bill && onward} />`;
}

/** @param {{path: string[]}} props */
export function LessonPage({ path: [id] }) {
  const load = useLoad(() => post(`/api/lessons/${encodeURIComponent(id)}`, { actions: [] }), []);
  return load.data
    ? html`<${LessonTable} first=${load.data} />`
    : html`<${WaitingPage} title=${t("lessons.title")} load=${load} />`;
}
