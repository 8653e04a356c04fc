/** Building and updating the page. Text is only ever set as text, so names cannot be markup. */

/** @typedef {Node | string | number | null | undefined | false} Child */

/**
 * Make an element. An attribute named `onclick`, `oninput`… is a listener; `false` and `null` omit one.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

/**
 * Make an SVG element, as `el` does.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {Child[]} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes = {}, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Record<string, unknown>} attributes
 * @param {Child[]} children
 */
function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice("on".length), /** @type {EventListener} */ (value));
    } else if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/**
 * Replace an element's children, skipping the empty ones.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const present = children.filter((child) => child || child === 0);
  element.replaceChildren(...present.map((each) => (each instanceof Node ? each : String(each))));
}

/**
 * Find an element that the template has, checking its kind if one is given.
 * @template {Element} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!found || (kind && !(found instanceof kind))) throw new Error(`The page has no #${id}`);
  return /** @type {Kind} */ (/** @type {unknown} */ (found));
}

/**
 * Set an element's text, touching the page only if it differs.
 * @param {Element} element
 * @param {string | number} text
 */
export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Rebuild an element's children only when the data behind them has changed.
 * @param {Element} element
 * @param {unknown} data Everything that `draw` depends on.
 * @param {() => Child[]} draw
 */
export function redraw(element, data, draw) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  fill(element, ...draw());
}

/**
 * Keep a parent's children in step with a list, in place, so that focus and scroll survive.
 * @template Item
 * @template {HTMLElement} Row
 * @param {HTMLElement} parent
 * @param {Item[]} items
 * @param {(item: Item) => string | number} keyOf
 * @param {(item: Item) => Row} make
 * @param {(row: Row, item: Item) => void} [update]
 */
export function syncList(parent, items, keyOf, make, update) {
  const wanted = new Set(items.map((item) => String(keyOf(item))));
  const rows = new Map();
  for (const row of /** @type {HTMLElement[]} */ ([...parent.children])) {
    if (wanted.has(row.dataset.key ?? "")) rows.set(row.dataset.key, row);
    else row.remove();
  }
  const focused = document.activeElement;
  items.forEach((item, index) => {
    const key = String(keyOf(item));
    const row = rows.get(key) ?? make(item);
    row.dataset.key = key;
    update?.(row, item);
    if (parent.children[index] !== row) parent.insertBefore(row, parent.children[index] ?? null);
  });
  if (focused instanceof HTMLElement && focused !== document.activeElement) {
    focused.focus({ preventScroll: true });
  }
}

/**
 * Run a form's action instead of sending it.
 * @param {HTMLElement} form
 * @param {() => unknown} action
 */
export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * Shrink a box's text until all of it shows, whatever the font, and again when the box is resized.
 * Its style sheet gives it a fixed size, and multiplies its font's by `--fit`.
 * @param {HTMLElement} box
 */
export function fitText(box) {
  new ResizeObserver(() => {
    const spills = () => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
    box.style.setProperty("--fit", "1");
    for (let fit = 0.95; fit > 0.2 && spills(); fit *= 0.95)
      box.style.setProperty("--fit", String(fit));
  }).observe(box);
  return box;
}

/**
 * Keep `--box-width` at the width inside a box, for styles that scale with it. Old phones have no
 * container units.
 * @param {Element} box
 * @param {HTMLElement} [holder] Where to set it, if more than the box's own contents need it.
 */
export function measure(box, holder = /** @type {HTMLElement} */ (box)) {
  new ResizeObserver(([{ contentRect }]) => {
    holder.style.setProperty("--box-width", `${contentRect.width}px`);
  }).observe(box);
}
