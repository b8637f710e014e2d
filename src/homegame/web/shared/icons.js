/** Line icons. They are decoration: the button or link around one carries the name. */

import { html } from "./ui.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  last: "M6 5l7 7-7 7M18 5v14",
  close: "M6 6l12 12M18 6L6 18",
  backspace: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  check: "M5 13l4.5 4.5L19 7",
  menu: "M4 7h16M4 12h16M4 17h16",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  search: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L20 20",
  chat: "M5 5h14a2 2 0 012 2v8a2 2 0 01-2 2h-8l-4 4v-4H5a2 2 0 01-2-2V7a2 2 0 012-2z",
  book: "M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5zv13",
  scales: "M12 4v16M8 20h8M5 7h14M5 7l-3 7a3.2 3.2 0 006 0zM19 7l-3 7a3.2 3.2 0 006 0z",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  chips: "M4 7c0-4 16-4 16 0s-16 4-16 0v10c0 4 16 4 16 0V7M4 12c0 4 16 4 16 0",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 2",
  history: "M4 12a8 8 0 102.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4l3 2",
  people:
    "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2.5 20c0-7.5 13-7.5 13 0M16 4.3a3.5 3.5 0 010 6.4M18 14.7c2 .8 3.5 2.5 3.5 5.3",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  download: "M12 4v11M8 11l4 4 4-4M5 20h14",
  upload: "M12 15V4M8 8l4-4 4 4M5 20h14",
  sooner: "M12 20V4M6 10l6-6 6 6",
  later: "M12 4v16M6 14l6 6 6-6",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  cross: "M9.5 3h5v6h6v6h-6v6h-5v-6h-6V9h6zM9.5 9h5v6h-5z",
  ban: "M12 3a9 9 0 100 18 9 9 0 000-18zM5.6 5.6l12.8 12.8",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  sliders: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 100 4 2 2 0 000-4zM9 15a2 2 0 100 4 2 2 0 000-4z",
  tv: "M3 5h18v12H3zM8 21h8",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 100 6 3 3 0 000-6z",
  dice: "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
  door: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  crown: "M4 18L3 7l5.5 4.5L12 5l3.5 6.5L21 7l-1 11z",
  bot: "M6 8h12a2 2 0 012 2v8a2 2 0 01-2 2H6a2 2 0 01-2-2v-8a2 2 0 012-2zM12 8V4M9 13v2M15 13v2",
  fist: "M5 12V8a1.9 1.9 0 013.8 0V7a1.9 1.9 0 013.8 0 1.9 1.9 0 013.7.5 1.9 1.9 0 013.7.8V14c0 4-3 6.5-7.5 6.5S4 18 4 14c0-1.3.8-2 2-2h5c2.5 0 2.5 3.5 0 3.5H9M8.8 8v4M12.6 7v4M16.3 7.5V11",
  bulb: "M9 17v-1.8a6.5 6.5 0 116 0V17zM10 21h4",
  info: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v6M12 7.5h.1",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {{name: IconName}} props */
export function Icon({ name }) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}

/** @param {{icon: IconName, label: string, onClick: () => void, disabled?: boolean}} props */
export function IconButton({ icon, label, onClick, disabled = false }) {
  return html`
    <button type="button" class="icon-button" aria-label=${label} title=${label} disabled=${disabled}
      onClick=${onClick}>
      <${Icon} name=${icon} />
    </button>
  `;
}
