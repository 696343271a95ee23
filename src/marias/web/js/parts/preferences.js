import { remember, settings } from "../settings.js";
import { html } from "../ui.js";
import { LANGUAGES, pack, t, wantedLanguage } from "../words.js";
import { Spread } from "./card.js";
import { Opener } from "./dialog.js";
import { Choice, Switch } from "./fields.js";

/** @import {Children} from "../types.js" */

/** The props that tie a field to a setting. @param {keyof typeof settings} name */
export const setting = (name) => ({
  value: settings[name],
  onChange: (/** @type {unknown} */ value) => remember({ [name]: value }),
});

/** @param {string} prefix @param {string[]} values */
export const named = (prefix, values) => values.map((value) => [value, t(`${prefix}.${value}`)]);

/** @param {{children?: Children}} props */
export function Preferences({ children }) {
  const paces = [
    [1.7, t("settings.pace.slow")],
    [1, t("settings.pace.normal")],
    [0.5, t("settings.pace.fast")],
  ];
  return html`<${Opener} icon="settings" title=${t("settings.title")}>
    <${Choice} label=${t("settings.language")} ...${setting("language")} value=${wantedLanguage()}
      options=${Object.entries(LANGUAGES)} />
    <${Choice} label=${t("settings.pack")} ...${setting("pack")} value=${pack()}
      options=${named("settings.pack", ["french", "german"])} />
    <${Spread} apart cards=${["JC", "QS", "KH", "AD"]} />
    <${Switch} label=${t("settings.four_colours")} ...${setting("fourColours")} />
    <${Choice} label=${t("settings.theme")} ...${setting("theme")}
      options=${named("settings.theme", ["system", "light", "dark"])} />
    <${Choice} label=${t("settings.pace")} ...${setting("slowness")} options=${paces} />
    <${Switch} label=${t("settings.sound")} ...${setting("sound")} />
    <${Switch} label=${t("memory.title")} help=${t("memory.help")} ...${setting("memoryAid")} />
    <${Switch} label=${t("settings.only_card")} help=${t("settings.only_card.help")} ...${setting("playOnlyCard")} />
    <${Switch} label=${t("settings.second_touch")} help=${t("settings.second_touch.help")} ...${setting("secondTouch")} />
    ${children}
  <//>`;
}
