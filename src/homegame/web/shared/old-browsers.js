/**
 * Every page runs this first, as a plain script in the oldest JavaScript. It gives a television's Chromium 87 the two
 * functions that it lacks, and where a page cannot start it says why, in place of a blank screen.
 */

(function () {
  var TOO_OLD =
    "This browser is too old for homegame. Use Chrome 87, Safari 15.4, Firefox 98 or a later one. " +
    "For a TV, open the page on a laptop or a phone, and cast it or plug it in.";
  var CUT_SHORT = "This page did not arrive whole. Check that you are on the host's Wi-Fi, and reload it.";

  /**
   * @param {object} owner
   * @param {string} name
   * @param {Function} value
   */
  function supply(owner, name, value) {
    if (!(name in owner)) Object.defineProperty(owner, name, { value: value, writable: true, configurable: true });
  }

  /**
   * @this {ArrayLike<unknown>}
   * @param {number} index
   */
  function at(index) {
    return this[index < 0 ? this.length + index : index];
  }

  /** @param {string} text */
  function giveUp(text) {
    var app = document.getElementById("app");
    if (!app || app.hidden) return;
    var notice = document.createElement("p");
    notice.className = "notice page";
    notice.setAttribute("role", "alert");
    notice.textContent = text;
    document.body.appendChild(notice);
    app.hidden = true;
  }

  supply(Array.prototype, "at", at);
  supply(String.prototype, "at", at);
  supply(Object, "hasOwn", Function.prototype.call.bind(Object.prototype.hasOwnProperty));

  // `inset` came with Chromium 87, and <dialog> was the last thing needed to come to Safari and Firefox.
  if (!(window.HTMLDialogElement && window.CSS && CSS.supports("inset", "0"))) giveUp(TOO_OLD);
  window.addEventListener(
    "error",
    function (event) {
      if (event.target instanceof HTMLScriptElement) giveUp(CUT_SHORT);
    },
    true
  );
})();
