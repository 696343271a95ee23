// One tournament: its parts, and the way between them.

import { Problem } from "../parts/fields.js";
import { Page, WaitingPage } from "../parts/page.js";
import { Tabs } from "../parts/tabs.js";
import { go } from "../router.js";
import { html, useEffect, useRef } from "../ui.js";
import { t } from "../words.js";
import { Entrants, Join } from "./entrants.js";
import { latestNumber, pagePath, seatsIn, useTournament } from "./live.js";
import { Stage } from "./parts.js";
import { PrintedPlan, Projector } from "./room.js";
import { TableResult } from "./sheet.js";
import { Sitting } from "./sitting.js";
import { Season, Standings } from "./standings.js";
import { ChangeTerms } from "./terms.js";

/** @import {Live} from "./live.js" */

/** @type {Record<string, unknown>} */
const PARTS = {
  tables: Sitting,
  standings: Standings,
  players: Entrants,
  terms: ChangeTerms,
  season: Season,
  join: Join,
  table: TableResult,
  plan: PrintedPlan,
};

/** A player is taken to their new table after a draw, and to an online one when it opens. @param {Live} [live] */
function useOwnTable(live) {
  const sitting = live && latestNumber(live.view);
  const seat = live?.entrant && !live.organiser && seatsIn(live.view, sitting ?? 0).get(live.entrant);
  const place = live && (seat ? (seat.table.live ?? `${sitting}/${seat.number}`) : "");
  const known = useRef(place);
  useEffect(() => {
    if (seat && known.current !== undefined && known.current !== place)
      seat.table.live ? go(`/t/${seat.table.live}`) : go(pagePath(live.view), "replaceState");
    known.current = place;
  }, [place]);
}

/** @param {{path: string[]}} props */
export function TournamentPage({ path: [id, wanted, ...path] }) {
  const { live, ...load } = useTournament(id);
  useOwnTable(wanted === "projector" ? undefined : live);
  if (!live) return html`<${WaitingPage} title=${t("tournament.title")} load=${load} />`;
  if (wanted === "projector") return html`<${Projector} live=${live} />`;
  const { view, organiser } = live;
  const part = Object.hasOwn(PARTS, wanted) && (organiser || wanted !== "terms") ? wanted : "tables";
  const tabs = ["tables", "standings", "players", ...(organiser ? ["terms"] : [])];
  return html`<${Page} title=${view.terms.name} wide=${organiser} bare>
    <div class="title-row"><h1><bdi>${view.terms.name}</bdi></h1><${Stage} live=${live} /></div>
    ${!live.online && html`<${Problem} text=${t("tournament.offline")} />`}
    ${part !== "join" && html`<${Tabs} label=${t("tournament.title")} address=${pagePath(view)} words="tournament.tab" tabs=${tabs} shown=${part} />`}
    <${PARTS[part]} live=${live} path=${path} />
  <//>`;
}
