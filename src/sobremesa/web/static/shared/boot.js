/** What the server put in the page for its scripts: see `page` in `web/pages.py`. */

/** @type {import("#types/parlour").PageBoot} */
export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "{}");
