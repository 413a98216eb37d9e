const QUICK = 650;
const SPEED = "bohnanza-widgets/speed";

/** Steps through a screen's frames. It needs no kernel. */
export class Player {
  constructor(show, finished, sentence) {
    Object.assign(this, { show, finished, sentence, at: 0, last: 0, paused: false, speed: 1 });
  }

  /** Takes a new screen. Cues count up, so a story that comes back with its tab is not played again. */
  load(screen) {
    this.recall();
    const fresh = screen.cue > this.newest;
    const atEnd = this.at === this.last || screen.cue !== this.cue;
    this.cue = screen.cue;
    this.newest = Math.max(screen.cue, this.newest ?? 0);
    this.last = screen.frames.length - 1;
    if (fresh && this.stepped) this.paused = this.stepped = false;
    if (fresh && this.speed) this.go(screen.start);
    else this.go(atEnd ? this.last : this.at);
  }

  /** The browser keeps the speed for every widget. Where it keeps nothing, each view has its own. */
  recall() {
    try {
      const kept = localStorage.getItem(SPEED);
      if (["0", "0.5", "1", "2.5"].includes(kept)) this.speed = Number(kept);
    } catch {}
  }

  choose(speed) {
    this.speed = Number(speed);
    try {
      localStorage.removeItem(SPEED);
      localStorage.setItem(SPEED, speed);
    } catch {}
    if (!this.speed) this.press("skip");
  }

  go(at) {
    this.stop();
    this.at = Math.max(0, Math.min(at, this.last));
    const motion = this.show();
    if (this.paused) return;
    if (this.at === this.last) return this.finished();
    const routine = motion === "routine" || motion === "idle" || this.at === 0;
    const wait = routine ? QUICK : QUICK + 18 * Math.min(this.sentence().length, 90);
    // Speech is slower than reading.
    const spoken = this.slow ? 75 * this.sentence().length : 0;
    this.timer = setTimeout(() => this.go(this.at + 1), Math.max(wait / (this.speed || 1), spoken));
  }

  step(at) {
    // A pause that came from stepping ends with the story. One that was asked for stays.
    if (!this.paused) this.stepped = true;
    this.paused = true;
    if (at >= this.last && this.stepped) this.paused = this.stepped = false;
    this.go(at);
  }

  press(name) {
    if (name === "back") this.step(this.at - 1);
    if (name === "forward") this.step(this.at + 1);
    if (name === "skip") {
      this.paused = this.stepped = false;
      this.go(this.last);
    }
    if (name === "toggle") {
      const replay = this.at === this.last && !this.paused;
      this.paused = !this.paused && !replay;
      this.stepped = false;
      this.go(replay ? 0 : this.at + (this.paused ? 0 : 1));
    }
  }

  stop() {
    clearTimeout(this.timer);
  }
}
