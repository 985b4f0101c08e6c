// Getting in, and which part of the page is up.

/** @import {Faces, Message} from "./types.js" */

import { enable, fill, find, keyed, make, picture } from "./dom.js";
import { Link } from "./link.js";
import { TableView } from "./table.js";
import { words } from "./words.js";

const STORED = "gofish-secret";
const SHOW_LOSS_AFTER = 1200; // milliseconds; most are over sooner

let secret = remembered();
let code = "";
let loss = 0;

const link = new Link(
  () => ({ type: "hello", key: location.hash.slice(1, 65), code, secret, language: words.language }),
  hear,
  () => {
    table.freeze();
    loss ||= setTimeout(() => setTrouble(words.lost), SHOW_LOSS_AFTER);
  },
);
const table = new TableView((message) => link.send(message));

document.documentElement.lang = words.language.replace("_", "-");
document.title = words.title;
for (const element of document.querySelectorAll("[data-word]"))
  element.textContent = words[element.getAttribute("data-word") ?? ""];
for (const element of document.querySelectorAll("[data-label]")) {
  element.setAttribute("aria-label", words[element.getAttribute("data-label") ?? ""]);
}
find("#door").addEventListener("submit", (event) => {
  event.preventDefault();
  code = /** @type {HTMLInputElement} */ (find("#code")).value;
  find("#refusal").textContent = "";
  link.open();
});
addEventListener("hashchange", () => link.open());
if (location.hash.length > 1 || secret) link.open();
else showOnly("door");

/** @param {Message} message */
function hear(message) {
  clearTimeout(loss);
  loss = 0;
  setTrouble("");
  if (message.type === "table") {
    showOnly("table");
    table.show(message);
  } else if (message.type === "faces") {
    showFaces(message);
  } else if (message.type === "seated") {
    remember(message.secret);
  } else if (message.type === "refused") {
    link.close();
    code = "";
    showOnly("door");
    find("#refusal").textContent = message.why;
  }
}

/** @param {Faces} faces */
function showFaces({ seats }) {
  showOnly("faces");
  find("#faces-note").textContent = seats.every(({ taken }) => taken) ? words.allTaken : words.tapYourFace;
  const numbers = seats.map(({ seat }) => String(seat));
  const buttons = keyed(find("#face-list"), numbers, (key) => {
    const button = make("button", "seat");
    button.addEventListener("click", () => link.send({ type: "take", seat: Number(key) }));
    return button;
  });
  seats.forEach((seat, place) => {
    enable(buttons[place], !seat.taken);
    fill(buttons[place], seat, () => [
      picture(`faces/${seat.face}`, "face"),
      make("b", "", seat.name),
      ...(seat.taken ? [make("span", "flag", words.taken)] : []),
    ]);
  });
}

/** @param {string} wanted */
function showOnly(wanted) {
  for (const id of ["waiting", "door", "faces", "table"]) find(`#${id}`).hidden = id !== wanted;
}

/** @param {string} text */
function setTrouble(text) {
  if (find("#trouble").textContent !== text) find("#trouble").textContent = text;
}

// A private window may refuse storage. The seat then lasts until the page is reloaded.
function remembered() {
  try {
    return localStorage.getItem(STORED) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} given */
function remember(given) {
  secret = given;
  try {
    localStorage.setItem(STORED, given);
  } catch {}
}
