/** Quiet sounds for a move and for the end of a game. They are made here, so the page needs no files. */
import { useEffect, useRef } from "preact/hooks";
import type { Game, Side } from "../engine/replies";
import { stored } from "./storage";

type Note = [hertz: number, delay: number, seconds: number];

const TUNES: Record<"move" | "right" | "wrong" | "win" | "loss", Note[]> = {
  move: [[330, 0, 0.08]],
  right: [
    [587, 0, 0.12],
    [784, 0.08, 0.2],
  ],
  wrong: [[196, 0, 0.25]],
  win: [
    [523, 0, 0.25],
    [659, 0.11, 0.25],
    [784, 0.22, 0.5],
  ],
  loss: [
    [330, 0, 0.3],
    [247, 0.18, 0.5],
  ],
};
const LOUDNESS = 0.07;

let audio: AudioContext | undefined;

/** Browsers let sound start only from a click or a key. Some have no sound at all, and the game goes on. */
function wake(): void {
  if (stored("v1.muted") || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

export function sound(tune: keyof typeof TUNES): void {
  if (!audio || stored("v1.muted")) return;
  for (const [frequency, delay, seconds] of TUNES[tune]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(LOUDNESS, start + 0.005);
    envelope.gain.exponentialRampToValueAtTime(LOUDNESS / 100, start + seconds);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

/** For a view that makes sounds. */
export function useAudio(): void {
  useEffect(() => {
    const listening = new AbortController();
    for (const gesture of ["click", "keydown"]) addEventListener(gesture, wake, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

/** Sounds each move as it is made. `viewer` is the seat of the one person at this screen, if there is one. */
export function useSounds(game: Game, viewer: Side | undefined): void {
  const before = useRef(game);
  useAudio();
  useEffect(() => {
    const moved = game.played === before.current.played + 1 && game.start.link === before.current.start.link;
    before.current = game;
    if (moved) sound(!game.winner ? "move" : viewer && viewer !== game.winner ? "loss" : "win");
  }, [game]);
}
