// The phone itself: its chime, buzz and voice, keeping it awake, and taps beside a resting thumb.

import { find } from "./dom.js";
import { ifAllowed } from "./secret.js";
import { words } from "./words.js";

const MUTED = "gofish-muted";
const LONGEST_LULL = 15 * 60_000; // milliseconds with no news, after which the family has gone to bed
const NOTES = [659, 880]; // hertz
const TAP = { longest: 700, furthest: 14 }; // milliseconds, pixels

/** @type {AudioContext | undefined} */
let sound;
const player = new Audio();
let isInPlay = false;
let lull = 0;
let isMuted = false;
/** A word that is waiting for the voices, and its language. @type {[string, string] | null} */
let unsaid = null;

// A page on plain HTTP has no wake lock, but a playing video does the same. iOS wants one that a tap has
// started, that has a sound track (this one's is silent) and that does not loop, so it is wound back instead.
const video = Object.assign(document.createElement("video"), { src: "/awake.mp4", playsInline: true });
video.addEventListener("timeupdate", () => {
  if (video.currentTime > video.duration / 2) video.currentTime = 0;
});

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  isInPlay = wanted;
  clearTimeout(lull);
  if (wanted) lull = setTimeout(() => keepAwake(false), LONGEST_LULL);
  if (!wanted) video.pause();
  else if (video.paused) video.play().catch(() => {}); // refused before the first tap, which tries again
}

export function chime() {
  if (isMuted || sound?.state !== "running") return;
  for (const [place, frequency] of NOTES.entries()) {
    const start = sound.currentTime + place * 0.14;
    const [note, level] = [new OscillatorNode(sound, { frequency }), new GainNode(sound, { gain: 0 })];
    level.gain.setTargetAtTime(0.16, start, 0.005).setTargetAtTime(0, start + 0.03, 0.14);
    note.connect(level).connect(sound.destination);
    note.start(start);
    note.stop(start + 1);
  }
}

/**
 * The user's region first, then the language's main one, as in the window. Only a voice on the phone itself:
 * another would send a family's words to its maker.
 * @param {string} language such as "es" or "pt_BR"
 */
function voice(language) {
  const [code, main] = [
    language.slice(0, 2),
    words[`region ${language}`] ?? language.slice(-2).toUpperCase(),
  ];
  const regions = navigator.languages.map((tag) => tag.split("-")[1]).filter(Boolean);
  /** @param {SpeechSynthesisVoice} each */
  const liking = ({ lang, name }) => {
    const region = lang.split(/[-_]/)[1];
    const isStandard = words.standards.split("|").includes(name.split(" (")[0]);
    return 4 * Number(region === regions[0]) + 2 * Number(region === main) + Number(isStandard);
  };
  return (window.speechSynthesis?.getVoices() ?? [])
    .filter(({ localService, lang }) => localService && lang.split(/[-_]/)[0] === code)
    .filter(({ name }) => !words.novelties.split("|").includes(name.split(" (")[0]))
    .sort((one, other) => liking(other) - liking(one))[0];
}

/** @param {string} language */
export function canSay(language) {
  return !isMuted && voice(language) !== undefined;
}

/** @param {string} word @param {string} language */
export function say(word, language) {
  unsaid = word && !window.speechSynthesis?.getVoices().length ? [word, language] : null;
  if (!word || !canSay(language)) return;
  speechSynthesis.cancel();
  const spoken = new SpeechSynthesisUtterance(word.replace(/[<>[\]]/g, " "));
  speechSynthesis.speak(
    Object.assign(spoken, { voice: voice(language), lang: voice(language).lang, rate: 0.85 }),
  );
}

/** @param {string} address a recording's */
export function play(address) {
  if (isMuted) return;
  window.speechSynthesis?.cancel();
  player.src = address;
  player.play().catch(() => {});
}

// Chrome has no voices until some time after they are first asked for.
window.speechSynthesis?.getVoices();
window.speechSynthesis?.addEventListener?.("voiceschanged", () => unsaid && say(...unsaid));

/** The playing video lets an iPhone chime even when it has been silenced. @param {boolean} wanted */
function mute(wanted) {
  isMuted = wanted;
  ifAllowed(() => localStorage.setItem(MUTED, String(wanted)));
  if (wanted) window.speechSynthesis?.cancel();
  for (const button of document.querySelectorAll(".mute"))
    button.setAttribute("aria-pressed", String(!wanted));
  find("#quiet img").setAttribute("src", `/images/icons/${wanted ? "mute" : "sound"}.svg`);
}

mute(ifAllowed(() => localStorage.getItem(MUTED)) === "true");
for (const button of document.querySelectorAll(".mute"))
  button.addEventListener("click", () => mute(!isMuted));

export function buzz() {
  // A browser complains of a buzz before the first tap.
  if (sound) navigator.vibrate?.(60);
}

addEventListener(
  "click",
  () => {
    sound ??= new AudioContext();
    sound.resume();
    keepAwake(isInPlay);
  },
  true,
);

// A browser makes no click while another finger is down, such as the thumb that holds the phone.
/** @type {Map<number, {x: number, y: number, time: number}>} */
const fingers = new Map();
addEventListener("touchstart", (event) => {
  for (const { identifier, clientX, clientY } of event.changedTouches)
    fingers.set(identifier, { x: clientX, y: clientY, time: event.timeStamp });
});
addEventListener("touchend", (event) => {
  for (const { identifier, clientX, clientY, target } of event.changedTouches) {
    const start = fingers.get(identifier);
    fingers.delete(identifier);
    if (!start || !event.touches.length || !(target instanceof HTMLElement)) continue;
    const strayed = Math.hypot(clientX - start.x, clientY - start.y);
    if (strayed > TAP.furthest || event.timeStamp - start.time > TAP.longest) continue;
    if (event.cancelable) event.preventDefault();
    target.click();
  }
});
