// The traditional tune, "When Johnny Comes Marching Home", made from plain oscillators.

export const BEATS_A_SECOND = 5.5;

/** For each line of a verse: notes and how many beats they last. "x" is the drum. */
const LINES = [
  "D1 D2 G1 G2 A1 b2 A1 b2 G1 F5 D1 F5",
  "G1 D2 G1 G2 A1 b2 A1 b2 c1 d5 b1 d5",
  "b1 d2 d1 d1 c1 b1 c2 c1 c2",
  "A1 b1 b1 b1 b1 A1 G1 A2 A1 A1",
  "b1 c1 d3 c3 b3 A3 G4 D1 F1 G4",
  "D1 F1 G4 D1 F1 G6 x3 x3 x5",
];

/** In G minor, so "b" is B flat. */
const HERTZ: Record<string, number> = {
  D: 293.7,
  F: 349.2,
  G: 392,
  A: 440,
  b: 466.2,
  c: 523.3,
  d: 587.3,
  x: 130,
};

interface Beat {
  line: number;
  /** The note that starts on this beat, if one does. */
  note?: { pitch: string; beats: number };
}

export const VERSE: Beat[] = LINES.flatMap((notes, line) =>
  notes.split(" ").flatMap(([pitch = "", length]) => {
    const beats = Number(length);
    return Array.from({ length: beats }, (_, beat) =>
      beat === 0 ? { line, note: { pitch, beats } } : { line },
    );
  }),
);

let audio: AudioContext | undefined;

/** Call this from a click: browsers allow sound only after one. */
export function wakeSound(): void {
  audio ??= new AudioContext();
  void audio.resume();
}

export function sound({ note }: Beat): void {
  if (!audio || !note) return;
  const isDrum = note.pitch === "x";
  const now = audio.currentTime;
  const seconds = isDrum ? 0.3 : note.beats / BEATS_A_SECOND;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: HERTZ[note.pitch] });
  const volume = new GainNode(audio, { gain: 0 });
  if (isDrum) tone.frequency.setTargetAtTime(45, now, 0.08);
  volume.gain.setValueAtTime(0, now).linearRampToValueAtTime(isDrum ? 0.7 : 0.25, now + 0.015);
  volume.gain.exponentialRampToValueAtTime(0.005, now + seconds);
  tone.connect(volume).connect(audio.destination);
  tone.start(now);
  tone.stop(now + seconds);
}
