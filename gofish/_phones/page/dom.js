// Small helpers. Text is only ever set as text, never as markup.

const HASTE = 500; // milliseconds, in which a tap was meant for the last sheet

/** @param {string} selector @param {ParentNode} [within] */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`There is no ${selector}`);
  return found;
}

/** A line must not break in a sum, nor at the spaces that French puts inside its marks. @param {string} text */
function unbroken(text) {
  const sums = text.replace(/\d( ?[-+−×x*÷/:=] ?\d+)+/g, (sum) =>
    sum.replaceAll(" ", "\u00a0").replace(/([-+−×*÷/:=])(?=\u00a0)/g, "$1\u2060"),
  );
  return sums.replace(/ ([!?:;%»])/g, "\u00a0$1").replaceAll("« ", "«\u00a0");
}

/** @param {Node | string} child */
const node = (child) => (typeof child === "string" ? unbroken(child) : child);

/** @param {string} tag @param {string} className @param {...(Node | string)} children */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.map(node));
  if (element instanceof HTMLButtonElement) element.type = "button";
  return element;
}

/** @param {string} name a file in images/ @param {string} [className] */
export function picture(name, className = "") {
  return Object.assign(new Image(), { src: `/images/${name}.svg`, alt: "", draggable: false, className });
}

/** Only if it differs, so that a live region does not repeat itself. @param {string} selector @param {string} text */
export function setText(selector, text) {
  if (find(selector).textContent !== unbroken(text)) find(selector).textContent = unbroken(text);
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Rebuilds an element's content only if its facts have changed, so pictures do not flicker.
 * @param {Element} element @param {unknown} facts @param {() => (Node | string)[]} content
 */
export function fill(element, facts, content) {
  const key = JSON.stringify(facts);
  if (shown.get(element) !== key) {
    shown.set(element, key);
    element.replaceChildren(...content().map(node));
  }
}

/**
 * One child for each key, in order. A child that stays is the same element, and so keeps focus and drags.
 * @param {HTMLElement} list @param {string[]} keys @param {(key: string) => HTMLElement} create
 */
export function keyed(list, keys, create) {
  const had = new Map();
  for (const child of [...list.children]) {
    const key = child.getAttribute("data-key") ?? "";
    if (keys.includes(key)) had.set(key, child);
    else child.remove();
  }
  return keys.map((key, place) => {
    /** @type {HTMLElement} */
    const child = had.get(key) ?? create(key);
    child.dataset.key = key;
    if (list.children[place] !== child) list.insertBefore(child, list.children[place] ?? null);
    return child;
  });
}

/** It stays in reach of a screen reader, which a disabled one would not. @param {Element} button @param {boolean} on */
export function enable(button, on) {
  button.setAttribute("aria-disabled", String(!on));
}

export function isCalm() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @param {string} wanted */
export function showOnly(wanted) {
  const sheet = find(`#${wanted}`);
  if (!sheet.hidden) return;
  for (const other of document.querySelectorAll("main > .sheet, #table"))
    other.toggleAttribute("hidden", other !== sheet);
  /** @type {HTMLDialogElement} */ (find("#sure")).close();
  sheet.scrollTop = 0;
  find("[tabindex='-1']", sheet).focus({ preventScroll: true });
  if (wanted === "table") return;
  sheet.classList.add("arriving");
  setTimeout(() => sheet.classList.remove("arriving"), HASTE);
}
