// Words are measured, and made smaller until they fit, so that none is broken or clipped.

const FITTED =
  ".word, .seat b, .counts span, .token.named, .marks, #prompt > span, #you b, h2, #scores b, .choice b, .tile b, #answer, .not-you span";
const SMALLEST = 6; // pixels, under which a word is broken after all

/** @type {WeakMap<Element, string>} */
let fitted = new WeakMap();

/** @param {HTMLElement} element */
function overflows(element) {
  // Tall letters may poke out of a tight line, so only a height that the styles limit counts.
  const isLimited = getComputedStyle(element).maxHeight !== "none";
  const isTooTall = isLimited && element.scrollHeight > element.clientHeight + 2;
  return isTooTall || element.scrollWidth > element.clientWidth;
}

/** @param {HTMLElement} element */
function facts(element) {
  const room = element.parentElement ?? element;
  return [element.textContent, element.childElementCount, room.clientWidth, room.clientHeight].join();
}

/** Call after anything has been drawn. */
export function fitTheWords() {
  for (const element of document.querySelectorAll(FITTED)) {
    if (!(element instanceof HTMLElement && element.offsetParent)) continue;
    if (fitted.get(element) === facts(element) && !overflows(element)) continue;
    element.style.fontSize = element.style.overflowWrap = "";
    let size = Number.parseFloat(getComputedStyle(element).fontSize);
    while (overflows(element) && size > SMALLEST) {
      size = Math.max(SMALLEST, size * 0.96);
      element.style.fontSize = `${size}px`;
    }
    if (overflows(element)) element.style.overflowWrap = "anywhere";
    fitted.set(element, facts(element));
  }
}

export function fitAfresh() {
  fitted = new WeakMap();
  fitTheWords();
}

addEventListener("resize", fitAfresh);
document.fonts.addEventListener("loadingdone", fitAfresh);
// Safari sends no such event.
for (const font of document.fonts) font.loaded.then(fitAfresh, () => {});
