// The page outside play: the faces, who this phone is, the menus and the results.

/** @import {Controls, Deck, Faces, Ready, Result, Send, Who} from "./types.js" */

import { tokens } from "./cards.js";
import { enable, fill, find, keyed, make, picture, setText } from "./dom.js";
import { words } from "./words.js";

/** @param {Faces} faces @param {Send} send */
export function drawFaces({ seats, note, mayAdd }, send) {
  setText("#faces-note", note);
  find("#add").hidden = !mayAdd;
  const people = seats.map(({ who }) => who);
  const buttons = keyed(find("#face-list"), people, (who) => {
    const button = make("button", "seat");
    button.addEventListener("click", () => send({ type: "take", who }));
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

/** @param {string} sheet @param {Who} who @param {string} heading */
export function drawWho(sheet, who, heading) {
  fill(find(`${sheet} .portrait`), who.face, () => [picture(`faces/${who.face}`, "face")]);
  setText(`${sheet} h2`, heading);
  setText(`${sheet} .not-you span`, who.notYou);
}

/** @param {Ready} ready @param {Send} send */
export function drawReady(ready, send) {
  drawWho("#ready", ready, ready.name);
  setText("#ready-note", ready.little ? "" : ready.note);
  find("#ready").classList.toggle("choosing", "games" in ready.controls);
  drawControls("#ready", ready, send);
}

/** @param {string} sheet @param {{controls: Controls, deal: number}} message @param {Send} send */
export function drawControls(sheet, { controls, deal }, send) {
  const names = Object.keys(controls);
  const groups = keyed(find(`${sheet} .controls`), names, (name) => {
    const legend = words[name] ? [make("legend", "", words[name])] : [];
    return make("fieldset", name, ...legend, make("div", ""));
  });
  names.forEach((name, place) => {
    // A switch's id changes with its state, so it goes by its label, and keeps the focus.
    const labels = controls[name].map(({ label, face }) => label + face);
    const buttons = keyed(find("div", groups[place]), labels, () =>
      make("button", name === "go" ? "pill gold" : name === "others" ? "seat" : "choice"),
    );
    controls[name].forEach(({ id, label, on, face, about }, number) => {
      const button = buttons[number];
      button.onclick = () => send({ type: "choose", deal, id });
      if (on !== null) button.setAttribute("aria-pressed", String(on));
      fill(button, [label, face, about], () => [
        ...(face ? [picture(`faces/${face}`, "face")] : name === "go" ? [picture("icons/play", "icon")] : []),
        make("b", "", label),
        ...(about ? [make("span", "counts", about)] : []),
      ]);
    });
  });
}

/** @param {Result} result @param {Deck} deck */
export function drawResult(result, deck) {
  setText("#result h2", result.text);
  setText("#series", result.series);
  setText("#practise", result.practise);
  fill(find("#winners"), [result.faces, result.trophy], () => [
    ...result.faces.map((face) => picture(`faces/${face}`, "face")),
    ...(result.trophy ? [picture("trophy")] : []),
  ]);
  fill(find("#scores"), [result.rows, deck], () =>
    result.rows.map((row) => {
      const stars = Array.from({ length: row.wins ?? 0 }, () => picture("icons/star", "icon"));
      const facts = make("span", "counts", [row.score, row.series].filter(Boolean).join(" · "));
      return make(
        "li",
        "",
        picture(`faces/${row.face}`, "face"),
        make("div", "", make("p", "", make("b", "", row.name), facts), tokens(row.books, deck, "books")),
        ...stars,
      );
    }),
  );
  const { gift } = result;
  find("#gift").hidden = !gift;
  fill(find("#gift"), gift, () =>
    gift ? [make("span", "tank", picture(gift.picture)), make("span", "", gift.text)] : [],
  );
}
