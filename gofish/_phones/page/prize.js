// The moment before the scores: what this phone's owner has won greets them, and swims off to the tank.

/** @import {Table} from "./types.js" */

import { find, make, picture, setText } from "./dom.js";
import { tell } from "./news.js";

const LASTS = 3600; // milliseconds, as in prize.css

let seen = ""; // the game whose prizes have been shown
let timer = 0;
let goOn = () => {};

function end() {
  clearTimeout(timer);
  timer = 0;
  goOn();
}

/** By the items' boxes, since the pictures themselves are moving, and may not have loaded. */
function aimAtTheTank() {
  const [sheet, list] = [find("#prize").getBoundingClientRect(), find("#prizes").getBoundingClientRect()];
  for (const item of find("#prizes").querySelectorAll("li")) {
    const { x, y, width, height } = item.getBoundingClientRect();
    const middle = y + (height - find("b", item).offsetHeight) / 2;
    const across = (sheet.x + sheet.width / 2 - x - width / 2) * 0.85;
    const down = (list.bottom + sheet.bottom) / 2 - middle;
    const size = (0.08 * innerHeight) / Math.min(width, height);
    item.style.setProperty("--in-the-tank", `translate(${across}px, ${down}px) scale(${size})`);
  }
}

find("#prize").addEventListener("click", end);
find("#prize").addEventListener("keydown", end);

/** Says whether it is up. @param {Table} table @param {() => void} then shows whatever follows it */
export function showThePrize({ result, game }, then) {
  goOn = then;
  if (!result?.prizes.length) {
    clearTimeout(timer);
    timer = 0;
  } else if (seen !== game) {
    seen = game;
    setText("#prize h2", result.prizeTitle);
    const shown = result.prizes.map((each) =>
      make("li", "", picture(each.picture), make("b", "", each.words)),
    );
    find("#prizes").replaceChildren(...shown);
    tell(...result.prizes.map(({ words }) => words));
    requestAnimationFrame(aimAtTheTank);
    timer = setTimeout(end, LASTS);
  }
  return timer !== 0;
}
