import { useEffect } from "preact/hooks";
import { stored } from "../parts/stored";

/** Each in semitones above middle A. */
const TUNES = {
  round: [3, 10],
  said: [12],
  close: [7, 8],
  won: [3, 7, 10, 15],
  lost: [2, -2],
  end: [3, 7, 10, 15, 10, 15, 19],
};
const NOTE_SECONDS = 0.09;

export type Tune = keyof typeof TUNES;

export const soundIsOn = stored("sound", false);

let audio: AudioContext | undefined;

export function play(tune: Tune): void {
  if (!soundIsOn.get()) {
    return;
  }
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, semitones] of TUNES[tune].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (semitones / 12) });
    const fading = new GainNode(audio, { gain: 0 });
    fading.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 3 * NOTE_SECONDS);
    note.connect(fading).connect(audio.destination);
    note.start(start);
    note.stop(start + 3 * NOTE_SECONDS);
  }
}

/** Plays it when the component appears, and whenever `moment` changes. */
export function useTune(tune: Tune | null, moment?: unknown): void {
  useEffect(() => void (tune && play(tune)), [moment]);
}
