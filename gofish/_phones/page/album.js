// Photos for the deck that is open at the computer. Each is drawn afresh as a small JPEG, so its place and
// date never leave the phone, and the computer needs no decoder for an iPhone's HEIC.

/** @import {Album} from "./types.js" */

import { find, setText } from "./dom.js";
import { words } from "./words.js";

const SIDE = 900; // pixels

/** @param {Blob} file @returns {Promise<HTMLCanvasElement>} */
async function shrunk(file) {
  const image = new Image();
  // A data: address, since the page may load no other kind.
  image.src = await new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(String(reader.result)),
      onerror: reject,
    });
    reader.readAsDataURL(file);
  });
  await image.decode();
  const scale = Math.min(1, SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  return canvas;
}

export class AlbumView {
  /** @type {File[]} */
  #waiting = [];
  /** @type {HTMLCanvasElement | null} */
  #photo = null;
  /** @type {Album | null} */
  #album = null;
  #trouble = "";
  #isSending = false;

  /** @param {(word: string, jpeg: Blob) => Promise<unknown>} upload */
  constructor(upload) {
    const files = /** @type {HTMLInputElement} */ (find("#files"));
    this.#word.placeholder = words.photoWord;
    files.addEventListener("change", () => {
      [this.#waiting, this.#trouble] = [[...(files.files ?? [])], ""];
      files.value = "";
      this.#next();
    });
    find("#skip").addEventListener("click", () => this.#next());
    find("#naming").addEventListener("submit", async (event) => {
      event.preventDefault();
      if (this.#isSending) return;
      [this.#isSending, this.#trouble] = [true, ""];
      try {
        await upload(
          this.#word.value,
          await new Promise((made, failed) =>
            this.#photo?.toBlob((jpeg) => (jpeg ? made(jpeg) : failed()), "image/jpeg", 0.85),
          ),
        );
        await this.#next();
      } catch {
        this.#trouble = words.notSent;
      }
      this.#isSending = false;
      this.#draw();
    });
  }

  /** @param {Album} album */
  show(album) {
    this.#album = album;
    setText("#album h2", album.title);
    setText("#album .small", `${album.limits} ${words.unencrypted}`);
    this.#draw();
  }

  get #word() {
    return /** @type {HTMLInputElement} */ (find("#photo-word"));
  }

  async #next() {
    this.#photo = null;
    while (!this.#photo && this.#waiting.length) {
      this.#photo = await shrunk(/** @type {File} */ (this.#waiting.shift())).catch(() => null);
      if (!this.#photo) this.#trouble = words.notAPhoto;
    }
    if (this.#photo) find("#preview").setAttribute("src", this.#photo.toDataURL("image/jpeg"));
    this.#word.value = "";
    this.#draw();
    if (this.#photo) this.#word.focus();
  }

  #draw() {
    const { count = 0, left = 0, note = "" } = this.#album ?? {};
    find("#naming").hidden = !(this.#photo && left);
    find("#pick").hidden = Boolean(this.#photo) || !left;
    setText("#album-note", this.#trouble || note || (count ? `${words.sent} ${count}` : ""));
  }
}
