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
    timer = setTimeout(end, LASTS);
  }
  return timer !== 0;
}
