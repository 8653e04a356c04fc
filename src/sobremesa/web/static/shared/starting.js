/**
 * What a page says before its modules have run: that it is loading, that it could not load, or that
 * the browser is too old. It is a classic script in the JavaScript of 2009, so that any browser runs it.
 */
(function () {
  var root = document.documentElement;
  // `reportError` came with Safari 15.4 and Chrome 95, and `toSorted` with Firefox 115.
  var recent = "reportError" in window && (!("MozAppearance" in root.style) || "toSorted" in []);

  /** @param {string} id */
  function tell(id) {
    var notice = document.getElementById(id);
    if (notice) notice.removeAttribute("hidden");
    root.className = id;
  }

  function fail() {
    if (/starting|waiting/.test(root.className)) tell(recent ? "not-loaded" : "too-old");
  }

  root.className = "starting";
  document.addEventListener("DOMContentLoaded", function () {
    if (recent) root.classList.remove("starting");
    else tell("too-old");
  });
  window.addEventListener(
    "error",
    function (event) {
      var ours = (event.filename || "").indexOf(location.host + "/static/") >= 0;
      // A script that the browser cannot parse is from a later year than the browser.
      if (ours && event.error instanceof SyntaxError) recent = false;
      if (ours || event.target instanceof HTMLScriptElement) fail();
    },
    true
  );
  window.addEventListener("unhandledrejection", function (event) {
    if (event.reason instanceof TypeError || event.reason instanceof ReferenceError) fail();
  });
})();
