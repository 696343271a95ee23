// Shows offline.html where the server does not answer. It keeps nothing else, so no page is ever outdated.

const PAGE = "/static/offline.html";
const KEPT = [PAGE, ...["js/offline.js", "css/base.css", "css/pages.css", "icon.svg"].map((name) => `/static/${name}`)];

addEventListener("install", (event) => {
  event.waitUntil(caches.open("offline").then((cache) => cache.addAll(KEPT)));
  skipWaiting();
});

/** A proxy answers with 502 or above for a server that is away. */
async function fetchOr(request, kept) {
  const answer = await fetch(request).catch(() => Response.error());
  const away = answer.type === "error" || answer.status >= 502;
  return (away && (await caches.match(kept))) || answer;
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (KEPT.includes(pathname)) event.respondWith(fetchOr(request, pathname));
  else if (request.mode === "navigate" && !pathname.startsWith("/api/")) event.respondWith(fetchOr(request, PAGE));
});
