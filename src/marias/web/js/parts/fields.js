import { server } from "../api.js";
import { remember, settings } from "../settings.js";
import { html, useMemo, useRef, useState, useTask } from "../ui.js";
import { errorText, t } from "../words.js";
import { Icon } from "./icon.js";

let groups = 0;

/**
 * One of a few values, all in sight.
 * @template T
 * @param {{label: string, value: T, options: [T, import("../types.js").Children][], onChange: (value: T) => void,
 *   help?: string}} props
 */
export function Choice({ label, value, options, onChange, help }) {
  const name = useMemo(() => `choice-${groups++}`, []);
  return html`<fieldset class="choice">
    <legend>${label}</legend>
    <div>
      ${options.map(
        ([option, text]) => html`<label>
          <input type="radio" name=${name} value=${option} checked=${option === value} onChange=${() => onChange(option)} />
          <span>${text}</span>
        </label>`,
      )}
    </div>
    ${help && html`<small>${help}</small>`}
  </fieldset>`;
}

/** @param {{label: string, value: boolean, onChange: (value: boolean) => void, help?: string}} props */
export const Switch = ({ label, value, onChange, help }) =>
  html`<label class="switch">
    <span>${label}${help && html`<small>${help}</small>`}</span>
    <input type="checkbox" role="switch" checked=${value} onChange=${() => onChange(!value)} />
  </label>`;

/** Further props go to the input. @param {{label: string, onInput: (value: string) => void}} props */
export function Field({ label, onInput, ...input }) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  const typed = (event) => onInput(event.currentTarget.value);
  return html`<label class="field"><span>${label}</span><input ...${input} onInput=${typed} /></label>`;
}

/** Further props go to the input. @param {{label: string, onFile: (file: File) => Promise<unknown>}} props */
export function FileField({ label, onFile, ...input }) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  async function chosen({ currentTarget: field }) {
    if (field.files?.[0]) await onFile(field.files[0]);
    field.value = ""; // so that the same file can be chosen again once it is mended
  }
  return html`<label class="field"><span>${label}</span><input type="file" ...${input} onChange=${chosen} /></label>`;
}

/** @param {{label: string, done: number, total: number}} props */
export const Progress = ({ label, done, total }) =>
  html`<label class="field"><span>${label}</span><progress max=${total} value=${done} /></label>`;

export const NameField = () =>
  html`<${Field} label=${t("lobby.name")} value=${settings.name} required maxLength=${server.limits.name}
    autocomplete="nickname" onInput=${(/** @type {string} */ name) => remember({ name })} />`;

/** @param {{onSubmit: () => void, children: import("../types.js").Children}} props */
export function Form({ onSubmit, children }) {
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    onSubmit();
  }
  return html`<form class="panel stack" onSubmit=${submit}>${children}</form>`;
}

/** @param {{error?: unknown, text?: string}} props */
export const Problem = ({ error, text }) =>
  error || text ? html`<p class="problem" role="alert">${text ?? errorText(error)}</p>` : null;

/**
 * A button for a request, and the request's failure. With a `question`, it asks first.
 * @param {{run: () => Promise<unknown>, question?: string, primary?: boolean, children: import("../types.js").Children}} props
 */
export function Action({ run, question, primary, children }) {
  const task = useTask();
  const onClick = () => (!question || confirm(question)) && task.run(run);
  return html`<button type="button" class=${primary ? "primary" : ""} aria-busy=${task.busy} onClick=${onClick}>${children}</button>
    <${Problem} error=${task.error} />`;
}

/** @param {{link: string, label: string}} props */
export function CopyLink({ link, label }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(false);
  function copy() {
    input.current?.select();
    // The clipboard API is missing over plain HTTP, which is how a home network is served.
    setCopied(document.execCommand("copy"));
  }
  return html`<div class="copy">
    <input ref=${input} readonly value=${link} aria-label=${label} />
    <button type="button" onClick=${copy} aria-live="polite">
      <${Icon} name=${copied ? "check" : "link"} />${t(copied ? "ui.copied" : "ui.copy")}
    </button>
  </div>`;
}
