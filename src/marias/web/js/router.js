import { post } from "./api.js";
import { ownName } from "./words.js";

/** @param {string} address @param {"pushState" | "replaceState"} [how] */
export function go(address, how = "pushState") {
  history[how](null, "", address);
  dispatchEvent(new Event("popstate"));
}

/** The page's name and its arguments: `/t/ID` is a table, and `/#/review/ID/2` is a review. */
export function route() {
  const [, first, table] = location.pathname.split("/");
  return first === "t" ? ["table", table] : location.hash.split("/").slice(1);
}

/** Open a table and sit down at it. @param {object} options */
export async function openTable(options) {
  const { table } = await post("/api/tables", { name: ownName(), wait_for_cut: true, ...options });
  go(`/t/${table}`);
}

addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a:not([download])");
  if (!(link instanceof HTMLAnchorElement) || link.origin !== location.origin) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link.href);
});
