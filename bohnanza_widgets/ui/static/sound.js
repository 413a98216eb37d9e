const SOUND = "bohnanza-widgets/sound";
/** Each is a waveform, the seconds that a note lasts, and the notes in hertz. */
const TUNES = {
  routine: ["triangle", 0.05, [330]],
  effect: ["triangle", 0.07, [392, 494]],
  slide: ["triangle", 0.06, [262, 330, 392]],
  hop: ["sine", 0.07, [330, 659]],
  bite: ["square", 0.05, [196, 110]],
  out: ["triangle", 0.08, [392, 294, 196]],
  blocked: ["square", 0.09, [123]],
  enter: ["sine", 0.09, [784, 988, 1319]],
  coins: ["sine", 0.06, [988, 1319, 988, 1319]],
  right: ["sine", 0.11, [659, 880]],
  wrong: ["triangle", 0.14, [294, 262]],
  cheer: ["triangle", 0.12, [523, 659, 784, 1047, 784, 1047]],
};
let speaker;

/** Small synthesised sounds. They are off until asked for, and the browser keeps that choice for every widget. */
export class Sounds {
  get on() {
    try {
      return this.chosen ?? localStorage.getItem(SOUND) === "on";
    } catch {
      return false;
    }
  }

  toggle() {
    this.chosen = !this.on;
    try {
      localStorage.setItem(SOUND, this.chosen ? "on" : "off");
      this.chosen = undefined;
    } catch {}
    this.play("right");
  }

  play(name) {
    if (!this.on || !name || name === "idle") return;
    speaker ??= new AudioContext();
    speaker.resume();
    const [type, length, notes] = TUNES[name] ?? TUNES.effect;
    notes.forEach((frequency, index) => {
      const start = speaker.currentTime + index * length;
      const [tone, volume] = [new OscillatorNode(speaker, { type, frequency }), new GainNode(speaker, { gain: 0 })];
      volume.gain
        .setValueAtTime(type === "square" ? 0.04 : 0.12, start)
        .exponentialRampToValueAtTime(0.001, start + 2 * length);
      tone.connect(volume).connect(speaker.destination);
      tone.start(start);
      tone.stop(start + 2 * length);
    });
  }
}
