/**
 * The page's place in the browser's history. Each open sheet has an entry above the page's own, so Back closes it.
 *
 * The entries share one address, which a page changes only through `setAddress`.
 */

/** @typedef {{visit: number, sheets: number}} Mark An entry's state: whose it is, and how many sheets were open. */

/** @type {{close: () => void}[]} The uppermost last. */
const sheets = [];
/** @type {Mark} */
let here = { visit: 0, sheets: 0 };
let address = "";
let returning = false;
let echo = false;

/**
 * Have Back close a sheet.
 * @param {() => void} close
 * @returns {() => void} To be called once it has closed, by whatever means.
 */
export function closeOnBack(close) {
  const sheet = { close };
  sheets.push(sheet);
  // By then a sheet that gives way to another has left it its entry.
  queueMicrotask(matchSheets);
  return () => {
    sheets.splice(sheets.indexOf(sheet), 1);
    queueMicrotask(matchSheets);
  };
}

/**
 * Change the address without making an entry.
 * @param {string} url
 */
export function setAddress(url) {
  address = new URL(url, address).href;
  if (!returning) history.replaceState(here, "", address);
}

/** Go back to the page before this one, past any open sheets, or home if there is none. */
export function leavePage() {
  const own = here.sheets + 1;
  if (history.length > own) history.go(-own);
  else location.assign("/");
}

export function followHistory() {
  arrive();
  addEventListener("popstate", moved);
  addEventListener("hashchange", (event) => echo && event.stopImmediatePropagation(), true);
  // A reload keeps the entries of sheets that are no longer open.
  matchSheets();
}

function arrive() {
  here = history.state ?? { visit: Math.random(), sheets: 0 };
  address = location.href;
}

function matchSheets() {
  if (returning) return;
  if (here.sheets > sheets.length) {
    returning = true;
    history.go(sheets.length - here.sheets);
    return;
  }
  // Closing a sheet must not undo any scrolling that was done for it.
  history.scrollRestoration = sheets.length > 0 ? "manual" : "auto";
  while (here.sheets < sheets.length) {
    history.replaceState(here, "");
    here = { ...here, sheets: here.sheets + 1 };
    history.pushState(here, "");
  }
}

function moved() {
  const [left, latest, asked] = [here, address, returning];
  arrive();
  returning = false;
  // Between a visit's own entries the fragment may seem to change, but no link has been followed.
  echo = here.visit === left.visit;
  if (echo) {
    setAddress(latest);
    if (!asked) for (const { close } of sheets.slice(here.sheets).reverse()) close();
  }
  setTimeout(matchSheets);
}
