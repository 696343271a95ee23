// One player on several devices, and all their data.

import { get, post, Refused, send, server } from "../api.js";
import { installation } from "../install.js";
import { Dialog } from "../parts/dialog.js";
import { Action, CopyLink, Field, FileField, Form, Problem } from "../parts/fields.js";
import { Icon, IconButton } from "../parts/icon.js";
import { Page, WaitingPage } from "../parts/page.js";
import { dropUnsent, synchronise } from "../profile.js";
import { go } from "../router.js";
import { LocalOnly } from "../table/lobby.js";
import { download, html, useLoad, useState, useTask } from "../ui.js";
import { date, t } from "../words.js";

/** @import {CodeOwner, Device, Devices, Imported, TransferOffer} from "../types.js" */

/** Nothing of the player that this browser was may stay on the screen. */
function startAfresh() {
  dropUnsent();
  history.replaceState(null, "", "/");
  location.reload();
}

/** It breaks only between its groups. @param {{code: string}} props */
const Code = ({ code }) =>
  html`<p class="secret" translate="no">${code.match(/\w+-?/g)?.map((group) => html`<span>${group}</span>`)}</p>`;

/** Closes when a device has joined. @param {{link: TransferOffer, known: number, onClose: () => void}} props */
function LinkDialog({ link, known, onClose }) {
  const [until] = useState(Date.now() + link.seconds * 1000);
  useLoad(
    async () => {
      /** @type {Devices} */
      const { devices } = await get("/api/player/devices");
      const done = devices.length > known || Date.now() > until;
      if (done) synchronise().then(onClose);
      return done;
    },
    [],
    (done) => !done,
  );
  return html`<${Dialog} title=${t("player.add")} onClose=${onClose}>
    <img class="qr" src=${link.qr} alt=${t("player.qr")} />
    <${Code} code=${link.code} />
    <p>${t("player.add_help")}</p>
    <${CopyLink} label=${t("player.link")} link=${link.url} />
    <${LocalOnly} />
  <//>`;
}

/** @param {{devices: Device[], reload: () => void}} props */
function DeviceList({ devices, reload }) {
  const [link, setLink] = useState(/** @type {TransferOffer | null} */ (null));
  const task = useTask();
  /** @param {Device} device */
  const name = (device) => device.label || t("player.device");
  /** @param {Device} device */
  const remove = (device) =>
    confirm(t("player.remove_question", { name: name(device) })) &&
    task.run(() =>
      send("DELETE", `/api/player/devices/${device.id}`).then(device.this ? startAfresh : reload),
    );
  function close() {
    setLink(null);
    reload();
  }
  return html`<section class="panel stack">
    <h2>${t("player.devices")}</h2>
    <p class="quiet">${t("player.devices_help")}</p>
    <ul class="rows">
      ${devices.map(
        (device) => html`<li key=${device.id}>
          <span class="grow"><b>${name(device)}</b>
            <small>${device.this ? t("player.this_device") : t("player.seen", { date: date(device.seen) })}</small></span>
          ${devices.length > 1 && html`<${IconButton} icon="bin" label=${t("player.remove", { name: name(device) })} onClick=${() => remove(device)} />`}
        </li>`,
      )}
    </ul>
    <${Problem} error=${task.error} />
    <div class="buttons">
      <button type="button" class="primary" onClick=${() => task.run(() => post("/api/player/link").then(setLink))}>${t("player.add")}</button>
    </div>
    ${link && html`<${LinkDialog} link=${link} known=${devices.length} onClose=${close} />`}
  </section>`;
}

/** @param {{made: string | null, reload: () => void}} props */
function Recovery({ made, reload }) {
  const [code, setCode] = useState("");
  const make = async () => setCode((await post("/api/player/recovery")).code);
  const save = () =>
    download("marias-recovery.txt", `${location.origin}/#/same-player/${code}\n`, "text/plain");
  function close() {
    setCode("");
    reload();
  }
  return html`<section class="panel stack">
    <h2>${t("player.recovery")}</h2>
    <p class=${made ? "quiet" : "note"}>${made ? t("player.recovery_made", { date: date(made) }) : t("player.recovery_none")}</p>
    <div class="buttons"><${Action} run=${make} question=${made && t("player.recovery_question")}>${t("player.recovery_make")}<//></div>
    ${
      code &&
      html`<${Dialog} title=${t("player.recovery")} onClose=${close}>
        <p>${t("player.recovery_help")}</p>
        <${Code} code=${code} />
        <div class="buttons"><button type="button" onClick=${save}><${Icon} name="download" />${t("player.recovery_save")}</button></div>
      <//>`
    }
  </section>`;
}

function CodeForm() {
  const [code, setCode] = useState("");
  const task = useTask();
  const look = () =>
    task.run(async () => {
      await post("/api/player/code", { code });
      // A whole link may have been pasted.
      go(`/#/same-player/${code.replace(/.*\/|[^a-z\d]/gi, "")}`);
    });
  return html`<${Form} onSubmit=${look}>
    <h2>${t("player.have_code")}</h2>
    <${Field} label=${t("player.code")} value=${code} onInput=${setCode} required maxLength="100"
      autocomplete="off" autocapitalize="characters" spellcheck=${false} />
    <${Problem} error=${task.error} />
    <div class="buttons"><button type="submit">${t("player.use_code")}</button></div>
  <//>`;
}

function Data() {
  const [imported, setImported] = useState(/** @type {Imported | null} */ (null));
  const task = useTask();
  /** @param {File} file */
  const open = (file) =>
    task.run(async () => {
      setImported(null);
      if (file.size > server.limits.import_bytes) throw new Refused(413, { reason: "player_file_too_large" });
      setImported(await post("/api/player/data", file));
      await synchronise();
    });
  const remove = () => send("DELETE", "/api/player").then(startAfresh);
  return html`<section class="panel stack">
    <h2>${t("player.data")}</h2>
    <p class="quiet">${t("player.data_help")}</p>
    <div class="buttons">
      <a class="button" download="marias-player.json" href="/api/player/data"><${Icon} name="download" />${t("player.download")}</a>
    </div>
    <${FileField} label=${t("player.open")} accept=".json,application/json" disabled=${task.busy} onFile=${open} />
    ${task.busy && html`<progress aria-label=${t("ui.loading")} />`}
    ${imported && html`<p class="note" role="status">${t("player.opened", { evenings: imported.added.evenings ?? 0 })}</p>`}
    <${Problem} error=${task.error} />
    <div class="buttons"><${Action} run=${remove} question=${t("player.delete_question")}><${Icon} name="bin" />${t("player.delete")}<//></div>
  </section>`;
}

function Install() {
  const [offer, setOffer] = useState(installation.offer);
  if (matchMedia("(display-mode: standalone)").matches) return null;
  function install() {
    offer?.prompt();
    installation.offer = null;
    setOffer(null);
  }
  return html`<section class="panel stack">
    <h2>${t("player.install")}</h2>
    ${offer ? html`<div class="buttons"><button type="button" onClick=${install}>${t("player.install_now")}</button></div>` : html`<p class="quiet">${t("player.install_help")}</p>`}
  </section>`;
}

export function PlayerPage() {
  /** @type {() => Promise<Devices>} */
  const ask = () => get("/api/player/devices");
  const load = useLoad(ask, []);
  if (!load.data) return html`<${WaitingPage} title=${t("player.title")} load=${load} />`;
  return html`<${Page} title=${t("player.title")}>
    <${DeviceList} devices=${load.data.devices} reload=${load.retry} />
    <${CodeForm} />
    <${Recovery} made=${load.data.recovery_made} reload=${load.retry} />
    <${Data} />
    <${Install} />
  <//>`;
}

/** Where a link or a code leads. It asks first, since a stranger's link would give this player away. @param {{path: string[]}} props */
export function SamePlayerPage({ path: [code = ""] }) {
  /** @type {() => Promise<CodeOwner>} */
  const ask = () => post("/api/player/code", { code });
  const load = useLoad(ask, []);
  const task = useTask();
  const owner = load.data;
  if (!owner) return html`<${WaitingPage} title=${t("player.join")} load=${load} />`;
  const join = () =>
    task.run(async () => {
      // What this browser has not sent yet belongs to the player who joins.
      await synchronise();
      await post("/api/player/join", { code });
      await synchronise();
      go("/#/player", "replaceState");
    });
  return html`<${Page} title=${t("player.join")}>
    <section class="panel stack">
      <p><b><bdi>${owner.name || t("game.guest")}</bdi></b> · ${t("player.evenings", { count: owner.evenings })}</p>
      <p>${t(owner.same ? "player.join_same" : "player.join_help")}</p>
      <${Problem} error=${task.error} />
      <div class="buttons">
        ${!owner.same && html`<button type="button" class="primary" onClick=${join}>${t("player.join_now")}</button>`}
        <a class="button" href="/#/player">${t(owner.same ? "player.title" : "ui.cancel")}</a>
      </div>
    </section>
  <//>`;
}
