// The hint and the memory aid, where the table allows them.

import { get, tablePath } from "../api.js";
import { Sign, SUITS } from "../parts/card.js";
import { classes, html, SEATS, useLoad, useState, useTask } from "../ui.js";
import { list, percent, phaseKey, rankIndex, signed, t, told } from "../words.js";

/** @import {Hint, Memory, Players, Snapshot} from "../types.js" */

/** @param {Hint} hint */
const figures = ({ chance, expected, quick, unit }) => [
  chance !== null && t(phaseKey("hint.chance", unit), { chance: percent(chance) }),
  unit === "stakes" && t("hint.expected", { stakes: signed(expected) }),
  quick && t("hint.quick"),
];

/** @param {Snapshot} snapshot */
export function useHint({ table, version }) {
  const [answer, setAnswer] = useState(/** @type {Hint | null} */ (null));
  const [askedAt, setAskedAt] = useState(0);
  const { run, busy, error } = useTask();
  const current = askedAt === version;
  const hint = answer?.version === version ? answer : null;
  const words =
    hint &&
    html`<b>${told(hint.words)}.</b> ${hint.why && told(hint.why)}${" "}
      ${hint.contrast && told(hint.contrast)}${" "}
      <small>${figures(hint).filter(Boolean).join(" ")} <a href="/#/view/${table}" style=${{ color: "inherit" }}>${t("board.open")}</a></small>`;
  return {
    ask() {
      setAskedAt(version);
      run(() => get(`${tablePath(table)}/hint`).then(setAnswer));
    },
    action: hint?.action,
    words: busy && current ? t("hint.thinking") : words,
    error: current ? error : null,
  };
}

/** What the other seats have shown of one suit. @param {Memory} memory @param {string} suit @param {Players} players */
function known({ voids, highest, held }, suit, { me, names }) {
  const others = SEATS.filter((seat) => seat !== me);
  const lacking = others.filter((seat) => voids[seat].includes(suit)).map((seat) => names[seat]);
  /** @param {string} key @param {string[][]} cards by seat */
  const notes = (key, cards) =>
    others.flatMap((seat) => {
      const ranks = cards[seat].filter((card) => card[1] === suit).map((card) => rankIndex(card[0]));
      return ranks.length ? [t(key, { name: names[seat], rank: ranks.join(" ") })] : [];
    });
  const none = lacking.length ? [t("memory.void", { names: list(lacking) })] : [];
  return [...none, ...notes("memory.held", held), ...notes("memory.highest", highest)];
}

/** `snapshot` is the last settled one, so that no card is crossed out before it was seen. @param {{snapshot: Snapshot, players: Players}} props */
export function MemoryAid({ snapshot: { table, version }, players }) {
  /** @type {() => Promise<Memory>} */
  const load = () => get(`${tablePath(table)}/memory`);
  const { data } = useLoad(load, [version]);
  if (!data) return null;

  return html`<section class="memory" aria-label=${t("memory.title")}>
    ${SUITS.map((suit) => {
      return html`<p>
        <${Sign} suit=${suit} />
        ${[...data.ranks].reverse().map((rank) => {
          const gone = !data.unseen.includes(rank + suit);
          return html`<span class=${classes({ gone })} aria-hidden=${gone}>${gone ? "·" : rankIndex(rank)}</span>`;
        })}
        <small>${known(data, suit, players).join(" · ")}</small>
      </p>`;
    })}
  </section>`;
}
