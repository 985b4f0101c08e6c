// Cards and tokens, from the same pictures as the table's.

import { make, picture } from "./dom.js";
import { words } from "./words.js";

/** @type {Record<string, string>} */
const CREATURES = {
  A: "starfish",
  2: "seahorse",
  3: "crab",
  4: "turtle",
  5: "jellyfish",
  6: "snail",
  7: "clownfish",
  8: "octopus",
  9: "penguin",
  10: "seal",
  J: "dolphin",
  Q: "shark",
  K: "whale",
};
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const SHAPE = 1.4; // a card's height over its width
const STEP = 0.16; // of its width, between the cards of one rank
const GAP = 8;
const WIDEST = 170;

/** A rank's creature on a disc. A secret pair has a star. @param {string | null} rank @param {boolean} plain */
export function token(rank, plain) {
  if (rank === null) return make("span", "token secret", picture("icons/star"));
  const disc = make("span", "token", plain ? words[rank] : picture(`creatures/${CREATURES[rank]}`));
  disc.setAttribute("aria-hidden", "true");
  return disc;
}

/** @param {(string | null)[]} ranks @param {boolean} plain @param {string} className */
export function tokens(ranks, plain, className) {
  const list = make("div", `tokens ${className}`, ...ranks.map((rank) => token(rank, plain)));
  list.style.setProperty("--count", String(ranks.length));
  return list;
}

/** The memory helper's: a small card for a rank, with a dot for each one held.
 * @param {string} rank @param {number} held @param {boolean} plain */
export function mark(rank, held, plain) {
  const dots = make("span", "dots", ...Array.from({ length: held }, () => make("i", "")));
  const chip = make("span", "mark", make("b", "", plain ? "" : words[rank]), token(rank, plain), dots);
  chip.setAttribute("aria-hidden", "true");
  return chip;
}

/** @param {string} code such as "10H" @param {boolean} plain */
export function card(code, plain) {
  const [rank, suit] = [code.slice(0, -1), code.slice(-1)];
  const pip = `cards/${SUITS[suit]}`;
  const middle = picture(plain ? pip : `creatures/${CREATURES[rank]}`, plain ? "middle pip" : "middle");
  const face = make("span", `card suit-${suit}`, picture(pip, "suit"), middle);
  face.dataset.rank = words[rank];
  return face;
}

/**
 * The widest card, and the number of columns, with which every rank fits without scrolling.
 * @param {number} groups @param {number} deepest the most cards of one rank @param {number} width @param {number} height
 */
export function fit(groups, deepest, width, height) {
  let best = { card: 0, columns: 1 };
  for (let columns = 1; columns <= groups; columns++) {
    const rows = Math.ceil(groups / columns);
    const across = ((width + GAP) / columns - GAP) / (1 + STEP * (deepest - 1));
    const card = Math.floor(Math.min(WIDEST, across, ((height + GAP) / rows - GAP) / SHAPE));
    // Side by side is how cards are held, and is worth a slightly smaller card.
    if (card >= best.card * (rows === 1 ? 0.8 : 1)) best = { card, columns };
  }
  return best;
}
