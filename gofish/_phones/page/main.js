// Getting in, and which part of the page is up.

/** @import {Message, Send, Table} from "./types.js" */

import { AlbumView } from "./album.js";
import { photos } from "./cards.js";
import { keepAwake } from "./device.js";
import { find, setText, showOnly } from "./dom.js";
import { fitTheWords } from "./fitting.js";
import { Link } from "./link.js";
import { Lobby } from "./lobby.js";
import { announce, showTheAside } from "./news.js";
import { showThePrize } from "./prize.js";
import { credentials, remember } from "./secret.js";
import { drawControls, drawFaces, drawResult, drawWho } from "./sheets.js";
import { TableView } from "./table.js";
import { words } from "./words.js";

const SHOW_LOSS_AFTER = 1200; // milliseconds; most are over sooner

let code = "";
let isClosed = false; // the table has said why it went, so its silence is no trouble
let loss = 0;

const link = new Link(
  () => ({
    type: "hello",
    key: location.hash.slice(1, 65),
    code,
    ...credentials(),
    language: words.language,
  }),
  (message) => {
    hear(message);
    fitTheWords();
  },
  () => {
    table.freeze();
    if (!isClosed) loss ||= setTimeout(() => setText("#trouble", words.lost), SHOW_LOSS_AFTER);
  },
);
/** @type {Send} */
const send = (message) => link.send(message);
const table = new TableView(send);
const lobby = new Lobby(send);
const album = new AlbumView((word, jpeg) => link.upload(word, jpeg));

/** @param {string} selector */
const field = (selector) => /** @type {HTMLInputElement} */ (find(selector));

find("#needs").remove();
document.documentElement.lang = words.language.replace("_", "-");
document.title = words.title;
for (const element of document.querySelectorAll("[data-word]"))
  element.textContent = words[element.getAttribute("data-word") ?? ""];
for (const element of document.querySelectorAll("[data-label]")) {
  element.setAttribute("aria-label", words[element.getAttribute("data-label") ?? ""]);
}
for (const button of document.querySelectorAll("[data-says]")) {
  const message = { type: button.getAttribute("data-says"), yes: button.hasAttribute("data-yes") };
  button.addEventListener("click", () => send(message));
}
find("#door").addEventListener("submit", (event) => {
  event.preventDefault();
  code = field("#code").value;
  setText("#refusal", "");
  link.open();
});
find("#add").addEventListener("submit", (event) => {
  event.preventDefault();
  send({ type: "add", name: field("#name").value, little: field("#little").checked });
});
addEventListener("hashchange", () => link.open());
if (location.hash.length > 1 || credentials().secret) link.open();
else showOnly("door");

/** @param {Message} message */
function hear(message) {
  clearTimeout(loss);
  loss = 0;
  setText("#trouble", "");
  isClosed = message.type === "closed";
  keepAwake(!isClosed && message.type !== "refused");
  if (message.type !== "photos") document.body.dataset.home = ("home" in message && message.home) || "";
  if ("large" in message) document.documentElement.classList.toggle("large", message.large);
  const claim = "claim" in message ? message.claim : "";
  if ("aside" in message) showTheAside(message.aside);
  find("#claim").hidden = !claim;
  setText("#claim p", claim);
  switch (message.type) {
    case "table":
      return showTable(message);
    case "faces":
      drawFaces(message, send);
      return showOnly("faces");
    case "still":
      drawWho("#still", message, message.question);
      setText("#still-note", message.note);
      return showOnly("still");
    case "ready":
      field("#name").value = "";
      return lobby.show(message);
    case "album":
      album.show(message);
      return showOnly("album");
    case "photos":
      return Object.assign(photos, message.photos);
    case "seated":
      return remember(message.secret);
    case "closed":
      setText("#waiting h2", message.why);
      return showOnly("waiting");
    case "refused":
      link.close();
      code = "";
      showOnly("door");
      return setText("#refusal", message.why);
  }
}

/** @param {Table} message */
function showTable(message) {
  const { result, controls, prompt } = message;
  const sheet = result ? "result" : controls.go || controls.more ? "menu" : "table";
  document.body.classList.toggle("pictures", message.pictures);
  if (result) drawResult(result, message.deck);
  if (sheet === "menu") setText("#menu h2", prompt.text);
  if (sheet !== "table") drawControls(`#${sheet}`, message, send);
  const absent = sheet === "table" ? controls.absent : undefined;
  find("#stalled").hidden = !absent;
  drawControls("#stalled", { ...message, controls: absent ? { absent } : {} }, send);
  announce(message);
  showOnly(showThePrize(message, () => find("#prize").hidden || showTable(message)) ? "prize" : sheet);
  table.show(message);
}
