/// <reference path="./zzfx.d.ts" />
import type { Sound, SoundEvent } from "@amulets/content";

type Synth = typeof import("zzfx").ZZFX;

/** ZzFX's own master volume, which its parameters are tuned for. */
const SYNTH_LOUDNESS: number = 0.3;
/** A synthesized sound varies a little each time. This many takes are kept, since making one is slow. */
const TAKES: number = 3;
const GAP_SECONDS: number = 0.06;

/** Plays a game's sounds, synthesized or from .wav files. Whatever can't be played is silent. */
export class SoundPlayer {
  /** From 0 to 1. */
  volume: number = 0.8;
  private readonly sounds: ReadonlyMap<SoundEvent, Sound>;
  private readonly takes: Map<string, Promise<AudioBuffer | undefined>> = new Map();
  private synth: Promise<Synth> | undefined;
  private played: number = 0;

  /** `urlOf` gives the address of a file such as `sounds/hit.wav`, or undefined if there is none. */
  constructor(
    sounds: readonly Sound[],
    private readonly urlOf: (path: string) => string | undefined = (path) => path,
  ) {
    this.sounds = new Map(sounds.map((sound) => [sound.event, sound]));
  }

  /** Plays each sound once, a moment apart. Browsers allow it only after a key press or a tap. */
  async play(events: readonly SoundEvent[]): Promise<void> {
    const sounds = [...new Set(events)].flatMap((event) => this.sounds.get(event) ?? []);
    if (sounds.length === 0 || this.volume === 0 || navigator.userActivation?.hasBeenActive === false) return;
    // Importing ZzFX opens the audio device.
    this.synth ??= import("zzfx").then(({ ZZFX }) => ZZFX);
    await Promise.allSettled(sounds.map((sound, index) => this.start(sound, index * GAP_SECONDS)));
  }

  private async start(sound: Sound, delay: number): Promise<void> {
    const synth = await this.synth!;
    const context = synth.audioContext;
    if (context.state !== "running") context.resume().catch(() => undefined);
    // The turn is drawn first.
    await new Promise((resolve) => setTimeout(resolve));
    const buffer = await this.takeOf(sound, synth, this.played++);
    if (!buffer) return;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(new GainNode(context, { gain: this.volume })).connect(context.destination);
    source.start(context.currentTime + delay);
  }

  private takeOf(sound: Sound, synth: Synth, turn: number): Promise<AudioBuffer | undefined> {
    const urls = (sound.files ?? []).flatMap((file) => this.urlOf(`sounds/${file}`) ?? []);
    const url = urls[turn % urls.length];
    const key = url ?? `${sound.event} ${turn % TAKES}`;
    if (!this.takes.has(key)) this.takes.set(key, record(sound, synth, url));
    return this.takes.get(key)!;
  }
}

async function record(sound: Sound, synth: Synth, url: string | undefined): Promise<AudioBuffer | undefined> {
  const { audioContext, sampleRate } = synth;
  if (url !== undefined) {
    try {
      return await audioContext.decodeAudioData(await (await fetch(url)).arrayBuffer());
    } catch {
      // The synthesized sound stands in, if there is one.
    }
  }
  if (!sound.synth) return undefined;
  const samples = Float32Array.from(synth.buildSamples(...sound.synth), (sample) => sample * SYNTH_LOUDNESS);
  const buffer = audioContext.createBuffer(1, samples.length, sampleRate);
  buffer.copyToChannel(samples, 0);
  return buffer;
}
