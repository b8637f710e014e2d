/** Getting a player's attention, and keeping the screen on. Each does nothing where the browser forbids it. */

import { useEffect, useState } from "./ui.js";

const CHIME_HZ = [660, 880];
const BUZZ_MS = [70, 60, 70];

/** @type {AudioContext | null} */
let audio = null;
let touched = false;
let silenced = true;
let wantsSound = false;
/** @type {Set<(silenced: boolean) => void>} */
const watchers = new Set();

/** Browsers allow sound and buzzing only after a tap, and iOS suspends sound again whenever the phone locks. */
export function listenForFirstTouch() {
  const unlock = () => {
    touched = true;
    setSilenced(false);
    if (wantsSound) void speaker().resume();
  };
  // iOS sends no click for a tap on something that is not a control.
  for (const event of ["click", "pointerup", "keyup"]) document.addEventListener(event, unlock, { capture: true });
}

/** Whether the browser is waiting for a tap before it will alert anyone, as it is after a reload. */
export function useSilenced() {
  const [now, setNow] = useState(silenced);
  useEffect(() => {
    watchers.add(setNow);
    setNow(silenced);
    return () => watchers.delete(setNow);
  }, []);
  return now;
}

/** @param {boolean} now */
function setSilenced(now) {
  silenced = now;
  for (const watcher of watchers) watcher(now);
}

function speaker() {
  audio ??= Object.assign(new AudioContext(), { onstatechange: () => setSilenced(audio?.state !== "running") });
  return audio;
}

/**
 * Chime and buzz whenever something new is wanted of the player.
 * @param {string | null} turn Tells one thing wanted from the next; null when nothing is.
 * @param {{sound: boolean, buzz: boolean}} preferences
 * @param {number[]} [tune] Its notes, in hertz.
 */
export function useAlert(turn, { sound, buzz }, tune = CHIME_HZ) {
  wantsSound = sound;
  useEffect(() => {
    if (!turn || !touched) return;
    if (sound) chime(speaker(), tune);
    if (buzz && "vibrate" in navigator) navigator.vibrate(BUZZ_MS);
  }, [turn]);
}

/**
 * @param {AudioContext} context
 * @param {number[]} tune
 */
function chime(context, tune) {
  tune.forEach((frequency, index) => {
    const at = context.currentTime + index * 0.11;
    const [tone, volume] = [context.createOscillator(), context.createGain()];
    tone.frequency.value = frequency;
    volume.gain.setValueAtTime(0.0001, at);
    volume.gain.exponentialRampToValueAtTime(0.2, at + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.0001, at + 0.45);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + 0.5);
  });
}

/** The wake lock needs HTTPS, and is lost each time the page is hidden. */
export function keepScreenOn() {
  const hold = () => {
    if ("wakeLock" in navigator && !document.hidden) navigator.wakeLock.request("screen").catch(() => undefined);
  };
  document.addEventListener("visibilitychange", hold);
  hold();
}
