import { html } from "../ui.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M17 5l-7 7 7 7M6 5v14",
  last: "M7 5l7 7-7 7M18 5v14",
  undo: "M8 4L3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l5 5 9-11",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  sheet: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
  trick: "M8 4.5h8v13H8zM8 7L1.5 9l3.3 11L11 18M16 7l6.5 2-3.3 11L13 18",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  talk: "M4 5h16v11h-9l-4 4v-4H4z",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
  bot: "M5 9h14v10H5zM12 9V5m-1 0h2M9.5 13v1.5m5-1.5v1.5",
  person: "M12 4a4 4 0 1 0 .01 0M4 21c1-8 15-8 16 0",
  friends: "M9 5a3.5 3.5 0 1 0 .01 0M2 20c1-7 13-7 14 0M16 5.5a3.3 3.3 0 0 1 0 6M18.5 15c2 1 3 2.5 3.5 5",
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V17c4 3 8 3 12 0v-5.5",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  puzzle: "M12 3a9 9 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0M12 12h.01",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  download: "M12 4v11m-5-5l5 5 5-5M5 20h14",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  clock: "M12 3a9 9 0 1 0 .01 0M12 7v5l3 2",
  calendar: "M4 6h16v14H4zM4 11h16M8 3.5V8M16 3.5V8",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3.5 1.5 5 4 5.5M17 6h3.5c0 3.5-1.5 5-4 5.5M12 15v5M8 20h8",
  star: "M12 3l2.7 6 6.3.7-4.7 4.3 1.3 6.3L12 17l-5.6 3.3L7.7 14 3 9.7 9.3 9z",
  devices: "M19 7V5H4v11M2 19h10M15 10h7v10h-7z",
  magnifier: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L21 21",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {{name: IconName}} props */
export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;

/** @param {{icon: IconName, label: string, onClick: () => void, disabled?: boolean}} props */
export const IconButton = ({ icon, label, ...rest }) =>
  html`<button type="button" class="icon-button" aria-label=${label} title=${label} ...${rest}>
    <${Icon} name=${icon} />
  </button>`;
