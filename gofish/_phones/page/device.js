// The phone itself: its chime, buzz and voice, keeping it awake, and taps beside a resting thumb.

const LONGEST_LULL = 15 * 60_000; // milliseconds with no news, after which the family has gone to bed
const NOTES = [659, 880]; // hertz
const TAP = { longest: 700, furthest: 14 }; // milliseconds, pixels

/** @type {AudioContext | undefined} */
let sound;
let isInPlay = false;
let lull = 0;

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
  if (sound?.state !== "running") return;
  for (const [place, frequency] of NOTES.entries()) {
    const start = sound.currentTime + place * 0.14;
    const [note, level] = [new OscillatorNode(sound, { frequency }), new GainNode(sound, { gain: 0 })];
    level.gain.setTargetAtTime(0.16, start, 0.005).setTargetAtTime(0, start + 0.03, 0.14);
    note.connect(level).connect(sound.destination);
    note.start(start);
    note.stop(start + 1);
  }
}

/** Only a voice on the phone itself: another would send a family's words to its maker. */
function voice() {
  const own = window.speechSynthesis?.getVoices().filter(({ localService }) => localService) ?? [];
  return own.find(({ lang }) => lang.slice(0, 2) === document.documentElement.lang.slice(0, 2));
}

export function canSay() {
  return voice() !== undefined;
}

/** @param {string} word */
export function say(word) {
  if (!word || !canSay()) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(word.replace(/[<>[\]]/g, " ")), {
      voice: voice(),
      rate: 0.85,
    }),
  );
}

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
