/** What the server put in the page for its scripts: see `page` in `web/pages.py`. */

/** @type {Record<string, any>} */
export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "{}");
