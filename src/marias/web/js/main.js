import { render } from "../vendor/preact.js";
import { greet, Refused } from "./api.js";
import { EveningPage, EveningsPage } from "./pages/evenings.js";
import { FriendsPage } from "./pages/friends.js";
import { HomePage } from "./pages/home.js";
import { WaitingPage } from "./parts/page.js";
import { synchronise } from "./profile.js";
import { route } from "./router.js";
import { settings } from "./settings.js";
import { PaperPage } from "./study/paper.js";
import { TablePage } from "./table/page.js";
import { html, sleep, useLayoutEffect, useState } from "./ui.js";
import { loadLanguage, pack } from "./words.js";

/**
 * A page whose code is fetched when it is first opened, so that the first load stays small.
 * @param {() => Promise<Record<string, any>>} load
 * @param {string} name
 */
function lazily(load, name) {
  /** @type {unknown} */
  let Page;
  return (/** @type {{path: string[]}} */ { path }) => {
    const [error, setError] = useState(/** @type {unknown} */ (undefined));
    useLayoutEffect(() => {
      load().then(
        (module) => {
          Page = module[name];
          setError(null);
        },
        () => {
          setError(new Refused(0, { reason: "offline" }));
          // A browser does not fetch a failed module again until the page is reloaded.
          reachServer().then(() => location.reload());
        },
      );
    }, []);
    if (error)
      return html`<${WaitingPage} title="Mariáš" load=${{ error, retry: () => location.reload() }} />`;
    return Page ? html`<${Page} path=${path} />` : null;
  };
}

/** @type {Record<string, (props: {path: string[]}) => unknown>} */
const PAGES = {
  table: TablePage,
  friends: FriendsPage,
  daily: lazily(() => import("./study/daily.js"), "DailyPage"),
  compare: lazily(() => import("./study/comparison.js"), "ComparisonPage"),
  challenge: lazily(() => import("./study/challenge.js"), "ChallengePage"),
  tournaments: lazily(() => import("./tournament/terms.js"), "TournamentsPage"),
  tournament: lazily(() => import("./tournament/page.js"), "TournamentPage"),
  rules: lazily(() => import("./pages/rules.js"), "RulesPage"),
  evenings: EveningsPage,
  player: lazily(() => import("./pages/player.js"), "PlayerPage"),
  "same-player": lazily(() => import("./pages/player.js"), "SamePlayerPage"),
  ratings: lazily(() => import("./pages/ratings.js"), "RatingsPage"),
  evening: EveningPage,
  review: lazily(() => import("./study/sources.js"), "ReviewPage"),
  deal: lazily(() => import("./study/sources.js"), "DealPage"),
  upload: lazily(() => import("./study/sources.js"), "UploadPage"),
  board: lazily(() => import("./board/pages.js"), "BoardPage"),
  boards: lazily(() => import("./board/pages.js"), "BoardsPage"),
  view: lazily(() => import("./board/pages.js"), "ViewPage"),
  lessons: lazily(() => import("./study/lessons.js"), "LessonsPage"),
  lesson: lazily(() => import("./study/lessons.js"), "LessonPage"),
  puzzles: lazily(() => import("./study/puzzles.js"), "PuzzlesPage"),
  puzzle: lazily(() => import("./study/puzzle.js"), "PuzzlePage"),
  statistics: lazily(() => import("./study/statistics.js"), "StatisticsPage"),
  paper: PaperPage,
};

function App() {
  const [, setChanges] = useState(0);
  useLayoutEffect(() => {
    const redraw = () => setChanges((changes) => changes + 1);
    addEventListener("settings", () => {
      redraw();
      loadLanguage().then(redraw);
    });
    // A page on another port may have changed the profile meanwhile.
    addEventListener("focus", synchronise);
    addEventListener("popstate", () => {
      redraw();
      scrollTo(0, 0);
    });
  }, []);
  const { theme, fourColours } = settings;
  Object.assign(document.documentElement.dataset, { theme, pack: pack(), colours: fourColours ? 4 : 2 });
  const [name, ...path] = route();
  const Page = Object.hasOwn(PAGES, name) ? PAGES[name] : HomePage;
  return html`<${Page} key=${route().join("/")} path=${path} />`;
}

async function reachServer() {
  try {
    await greet();
  } catch {
    await sleep(2000);
    return reachServer();
  }
}

async function start() {
  await reachServer();
  await synchronise();
  await loadLanguage();
  render(html`<${App} />`, /** @type {HTMLElement} */ (document.getElementById("app")));
}

start();
