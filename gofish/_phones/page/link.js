// The line to the table, over plain requests. A phone loses it whenever it sleeps, so that is ordinary:
// it says hello again, and gets the whole view.

/** @import {Message} from "./types.js" */

const SILENCE = 5000; // milliseconds; the table answers within two seconds, even with no news
const RETRY = 400;

/** @param {string} path @param {object} [message] */
async function post(path, message) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), message instanceof Blob ? 4 * SILENCE : SILENCE);
  const body = message instanceof Blob ? message : JSON.stringify(message);
  const request = () => fetch(path, { method: "POST", body, signal: timeout.signal });
  try {
    // Safari fails a POST on a connection that has been closed as idle. A move names its place, so it is
    // safe to send twice.
    const response = await request().catch(request);
    if (!response.ok) throw new Error(`${path} gave ${response.status}`);
    return await response.json();
  } finally {
    clearTimeout(timer);
  }
}

export class Link {
  /** @type {{token: string, saying: Promise<unknown>} | null} */
  #line = null;
  #retry = 0;
  #isWanted = false;
  #hello;
  #onMessage;
  #onLost;

  /** @param {() => object} hello @param {(message: Message) => void} onMessage @param {() => void} onLost */
  constructor(hello, onMessage, onLost) {
    this.#hello = hello;
    this.#onMessage = onMessage;
    this.#onLost = onLost;
    // Letting go at once tells the table not to wait for this phone.
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#drop() : this.#resume()));
    addEventListener("pagehide", () => this.#drop());
    addEventListener("pageshow", (event) => event.persisted && this.#resume());
    addEventListener("online", () => this.#resume());
  }

  async open() {
    this.#drop();
    this.#isWanted = true;
    const line = { token: "", saying: Promise.resolve() };
    this.#line = line;
    try {
      line.token = await post("/hello", this.#hello());
      if (line !== this.#line) sayGoodbye(line.token);
      while (line === this.#line) {
        /** @type {Message[]} */
        const messages = await post(`/listen/${line.token}`);
        // Each is a task of its own, so that a fault in drawing is not taken for a lost line.
        for (const message of messages) queueMicrotask(() => line === this.#line && this.#onMessage(message));
        await null;
      }
    } catch {
      this.#lose(line);
    }
  }

  close() {
    this.#isWanted = false;
    this.#drop();
  }

  /** In order. Nothing is kept for a lost line: by the time it is back, it would be late. @param {object} message */
  send(message) {
    const line = this.#line;
    if (!line?.token) return;
    line.saying = line.saying.then(() => post(`/say/${line.token}`, message)).catch(() => this.#lose(line));
  }

  /** @param {string} word @param {Blob} jpeg */
  upload(word, jpeg) {
    return post(`/photo/${this.#line?.token}?name=${encodeURIComponent(word)}`, jpeg);
  }

  #resume() {
    if (this.#isWanted) this.open();
  }

  /** @param {object} line */
  #lose(line) {
    if (line !== this.#line) return;
    this.#drop();
    this.#onLost();
    this.#retry = setTimeout(() => this.#resume(), RETRY);
  }

  #drop() {
    clearTimeout(this.#retry);
    if (this.#line?.token) sayGoodbye(this.#line.token);
    this.#line = null;
  }
}

/** A beacon still goes out from a page that is closing. @param {string} token */
function sayGoodbye(token) {
  navigator.sendBeacon(`/bye/${token}`);
}
