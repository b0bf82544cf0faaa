/// <reference path="./zzfx.d.ts" />
import type { Cue } from "@delvekit/play";
import { ZZFX } from "zzfx";
import type { Sounds } from "../options";

/**
 * ZzFX's parameters: volume, randomness, frequency, attack, sustain, release, shape, curve, slide, change of slide,
 * pitch jump, its time, repeat time, noise.
 */
const USUAL: Sounds = {
  hit: [0.7, 0.1, 190, 0, 0.02, 0.09, 1, 1.6, -9, 0, 0, 0, 0, 0.9],
  hurt: [0.9, 0.1, 120, 0, 0.04, 0.16, 2, 1.4, -5, 0, 0, 0, 0, 0.6],
  miss: [0.25, 0.1, 700, 0.03, 0.01, 0.07, 0, 1, -18, 0, 0, 0, 0, 6],
  kill: [0.7, 0.1, 150, 0, 0.05, 0.26, 1, 1.8, -3, 0, -40, 0.08, 0, 1.2],
  death: [0.9, 0, 196, 0.02, 0.5, 0.9, 1, 1, -0.2, 0, -36, 0.22, 0.22],
  shoot: [0.35, 0.1, 760, 0, 0.02, 0.1, 1, 1, -24, 0, 0, 0, 0, 0.3],
  spell: [0.45, 0.05, 330, 0.04, 0.12, 0.3, 0, 1.4, 4, 0, 110, 0.06, 0.06],
  teleport: [0.45, 0.05, 220, 0.05, 0.15, 0.25, 0, 1, 14, 0, 0, 0, 0.09],
  use: [0.45, 0.05, 280, 0.01, 0.14, 0.1, 0, 1, 9, 0, 0, 0, 0.07],
  pickup: [0.4, 0.02, 523, 0, 0.04, 0.12, 1, 1, 0, 0, 261, 0.05],
  coin: [0.35, 0.02, 1319, 0, 0.05, 0.22, 1, 1.5, 0, 0, 657, 0.06],
  drop: [0.4, 0.05, 180, 0, 0.01, 0.08, 0, 1, -6],
  equip: [0.35, 0.05, 880, 0, 0.02, 0.12, 2, 2, 0, 0, -220, 0.04, 0, 0.4],
  door: [0.4, 0.1, 85, 0.02, 0.07, 0.08, 2, 1, 2, 0, 0, 0, 0, 0.3],
  stairs: [0.4, 0, 294, 0.01, 0.26, 0.25, 1, 1, 0, 0, -49, 0.1, 0.1],
  levelUp: [0.5, 0, 392, 0.01, 0.32, 0.4, 1, 1, 0, 0, 131, 0.09, 0.09],
};

/** Cells to the side at which a sound is wholly in one ear. */
const EARSHOT = 16;

/** Samples by the parameters or the address that they came from. */
const made = new Map<Sounds[string], Promise<ArrayLike<number>[]>>();

async function samplesOf(sound: Sounds[string]): Promise<ArrayLike<number>[]> {
  // A parameter that was left out is null once it has been through JSON.
  if (typeof sound !== "string") return [ZZFX.buildSamples(...sound.map((parameter) => parameter ?? undefined))];
  const response = await fetch(sound);
  if (!response.ok) throw new Error(`status ${response.status}`);
  // Decoding resamples to its context's rate, which must be the one that ZzFX plays at.
  const audio = await new OfflineAudioContext(1, 1, ZZFX.sampleRate).decodeAudioData(await response.arrayBuffer());
  return Array.from({ length: audio.numberOfChannels }, (_, channel) => audio.getChannelData(channel));
}

/** Plays a cue for a listener in some column of the map. Rejects if there is no such sound. */
export async function playCue({ name, at }: Cue, column: number, own: Sounds = {}): Promise<void> {
  const sound = [own, USUAL].find((sounds) => Object.hasOwn(sounds, name))?.[name];
  if (sound === undefined) throw new Error("there is none of that name");
  if (!made.has(sound)) made.set(sound, samplesOf(sound));
  const samples = (await made.get(sound)) as ArrayLike<number>[];
  if (ZZFX.audioContext.state === "suspended") void ZZFX.audioContext.resume();
  const pan = Math.max(-1, Math.min(1, ((at?.x ?? column) - column) / EARSHOT));
  ZZFX.playSamples(samples, 1, 1, pan);
}
