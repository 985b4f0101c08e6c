// Cards and tokens, from the same pictures as the table's.

/** @import {Deck} from "./types.js" */

import { make, picture } from "./dom.js";
import { words } from "./words.js";

/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const SHAPE = 1.4; // a card's height over its width
const FLAT = 0.62; // the same, for a full hand of words
const STEP = 0.16; // of its width, between the cards of one rank
const GAP = 8;
const FINGER = 44.5;
const WIDEST = 170;
const READABLE = 84; // the least width for a word on an upright card

/** The deck's pictures and recordings that this phone has been sent, by id. @type {Record<string, string>} */
export const photos = {};

/** @param {string} name a file in images/, or a photo's id @param {string} [className] */
function shown(name, className = "") {
  return name in photos
    ? Object.assign(new Image(), {
        src: photos[name],
        alt: "",
        className: name.includes("/") ? className : `${className} photo`,
      })
    : picture(name, className);
}

/** fitting.js makes it as large as will fit. @param {string} text */
function lettered(text) {
  const word = make("span", [...text].length < 3 ? "word short" : "word", text);
  word.dir = "auto";
  return word;
}

/** A set's picture on a disc, or its name. A secret pair has a star. @param {string | null} rank @param {Deck} deck */
export function token(rank, deck) {
  if (rank === null) return make("span", "token secret", picture("icons/star"));
  const set = deck.sets[rank];
  const disc = make(
    "span",
    set.isShort ? "token" : "token named",
    set.picture ? shown(set.picture) : set.word || words[rank],
  );
  disc.setAttribute("aria-hidden", "true");
  return disc;
}

/** For beside a sentence, in which a word would only be said twice. @param {string | null} rank @param {Deck} deck */
export function beside(rank, deck) {
  return rank && deck.sets[rank].isShort ? [token(rank, deck)] : [];
}

/** @param {(string | null)[]} ranks @param {Deck} deck @param {string} className */
export function tokens(ranks, deck, className) {
  const list = make("div", `tokens ${className}`, ...ranks.map((rank) => token(rank, deck)));
  list.style.setProperty("--count", String(ranks.length));
  return list;
}

/** The memory helper's: a small card for a rank, with a dot for each one held, or a cross.
 * @param {string} rank @param {number} held @param {Deck} deck */
export function mark(rank, held, deck) {
  const dots = make("span", "dots", ...Array.from({ length: held }, () => make("i", "")));
  const index = deck.corners && deck.sets[rank].picture ? [make("b", "", words[rank])] : [];
  const chip = make("span", held ? "mark" : "mark none", ...index, token(rank, deck), dots);
  chip.setAttribute("aria-hidden", "true");
  return chip;
}

/** @param {string} code such as "10H" @param {Deck} deck */
export function card(code, deck) {
  const [rank, suit] = [code.slice(0, -1), code.slice(-1)];
  const { word, picture: image } = deck.cards[code] ?? { word: "", picture: deck.sets[rank].picture };
  if (!deck.corners)
    return make("span", "card thing", ...(image ? [shown(image)] : []), ...(word ? [lettered(word)] : []));
  const pip = `cards/${SUITS[suit]}`;
  const face = make(
    "span",
    `card suit-${suit}`,
    picture(pip, "suit"),
    picture(image || pip, image ? "middle" : "middle pip"),
  );
  face.dataset.rank = words[rank];
  return face;
}

/**
 * The widest card, its shape, and the number of columns, with which every rank fits without scrolling.
 * @param {number} groups @param {number} deepest the most cards of one rank @param {number} width @param {number} height
 * @param {boolean} hasWords
 * @returns {{card: number, columns: number, shape: number, step: number}}
 */
export function fit(groups, deepest, width, height, hasWords, shape = SHAPE) {
  const step = hasWords ? STEP / 3 : STEP;
  let best = { card: 0, columns: 1, shape, step };
  for (let columns = 1; columns <= groups; columns++) {
    const rows = Math.ceil(groups / columns);
    const across = ((width + GAP) / columns - GAP) / (1 + step * (deepest - 1));
    const down = (height + GAP) / rows - GAP;
    const card = Math.floor(Math.min(WIDEST, across, down / shape));
    // A flat card must still be tall enough for a finger.
    const tall = Math.max(shape, Math.min(down, FINGER) / Math.max(1, card));
    const isEasier = best.card * best.shape < FINGER - 0.5 && Math.min(card, down) >= FINGER;
    // Side by side is how cards are held, and is worth a slightly smaller card.
    if (isEasier || card >= best.card * (rows === 1 ? 0.8 : 1)) best = { card, columns, shape: tall, step };
  }
  if (!hasWords || shape === FLAT || best.card >= READABLE) return best;
  return fit(groups, deepest, width, height, hasWords, FLAT);
}
