// Chooses the stretch of a run that the views draw. No eye follows 80 frames a second, so at speed this works
// like an oscilloscope: it holds a few frames still, sweeps across them slowly, and then takes a new sample.
import type { Finding } from '../findings/finding';
import { endOf, History, startOf } from './history';

/** A window on a run, with the playhead at `at`. */
export interface Shot {
  history: History;
  from: number;
  to: number;
  at: number;
}

const FRAMES_SHOWN = 5;
const WIDTH_WITHOUT_FRAMES = 60;
/** Real milliseconds for a sweep. A run that crosses the window in under a third of this is sampled. */
const SWEEP_MS = 7000;
/** Frames have eight colours. A sample starts on the first, so that each looks like the last. */
const TRIGGER = 8;
const MAX_MOMENTS = 12;

export function findingKey({ rule, file, line }: Pick<Finding, 'rule' | 'file' | 'line'>): string {
  return `${rule} ${file ?? ''} ${line}`;
}

export class Scope {
  readonly history = new History();
  /** No more events are coming, for now. */
  settled = false;
  /** The window's width, if it is not to follow the frames. */
  span?: number;
  private width = WIDTH_WITHOUT_FRAMES;
  private sample?: Shot;
  private pinned?: Shot;
  /** The surroundings of each finding's first occurrence, kept after the history has moved on. */
  private readonly moments = new Map<string, { time: number; shot?: Shot }>();

  get shot(): Shot {
    return this.pinned ?? this.sample ?? this.latest();
  }

  /** How many times slower than the run the sweep goes, while a sample is shown. */
  get slowdown(): number | undefined {
    return this.sample && !this.pinned ? SWEEP_MS / (this.sample.to - this.sample.from) : undefined;
  }

  get inThePast(): boolean {
    return this.pinned !== undefined;
  }

  /** Call after adding to the history. */
  update(findings: Finding[]): void {
    const { frameTime, now } = this.history;
    // The scale holds still through small changes of pace.
    const wanted = frameTime ? FRAMES_SHOWN * frameTime : this.width;
    if (this.span) this.width = this.span;
    else if (Math.abs(wanted - this.width) > 0.25 * this.width) this.width = wanted;

    for (const finding of findings) {
      const key = findingKey(finding);
      if (this.moments.size < MAX_MOMENTS && !this.moments.has(key))
        this.moments.set(key, { time: finding.time });
    }
    for (const moment of this.moments.values()) {
      const from = Math.max(0, moment.time - this.width / 2);
      if (!moment.shot && now >= from + this.width) moment.shot = this.freeze(from, moment.time);
    }
  }

  /** Moves on by real time, while the run goes at `pace`. */
  play(elapsedMs: number, pace: number): void {
    this.pinned = undefined;
    const { sample, history } = this;
    if (this.settled || this.width / pace > SWEEP_MS / 3) {
      this.sample = undefined;
    } else if (sample && sample.at < sample.to) {
      const at = sample.at + (elapsedMs / SWEEP_MS) * (sample.to - sample.from);
      this.sample = { ...sample, at: Math.min(at, sample.to) };
    } else if (
      history.now >= this.width &&
      (history.presents.length > FRAMES_SHOWN || history.now > 4 * this.width)
    ) {
      const from = sample || history.start > 0 ? this.trigger() : 0;
      this.sample = this.freeze(from, from);
    }
  }

  /** Shows the present. */
  release(): void {
    this.sample = this.pinned = undefined;
  }

  /** Trades the sample for its latest likeness, whose pictures are still kept. */
  hold(): void {
    if (this.pinned || !this.sample) return;
    const { from, to, at } = this.sample;
    const shift = this.trigger() - from;
    this.pinned = { history: this.history, from: from + shift, to: to + shift, at: at + shift };
    this.sample = undefined;
  }

  /** Moves the playhead within the window. */
  point(time: number): void {
    const { shot } = this;
    this.pinned = {
      ...shot,
      at: Math.min(Math.max(time, shot.from, shot.history.start), shot.to, shot.history.now),
    };
  }

  /** Moves the playhead anywhere in the history, and the window as little as it must. */
  scrub(time: number): void {
    const { history } = this;
    if (time >= history.now) return this.release();
    const at = Math.max(time, history.start);
    const { from, to } = this.pinned?.history === history ? this.pinned : this.latest();
    const margin = (to - from) / 10;
    const shift =
      Math.max(Math.min(0, at - margin - from), Math.min(0, history.start - from)) + Math.max(0, at - to);
    this.sample = undefined;
    this.pinned = { history, from: from + shift, to: to + shift, at };
  }

  /** Goes to the next or the previous thing that happened. False when there is none. */
  step(direction: 1 | -1): boolean {
    const { history, at } = this.shot;
    const times = history.events
      .filter(({ kind }) => kind !== 'slots' && kind !== 'descriptor')
      .flatMap((event) => [startOf(event), endOf(event)])
      .filter(
        (time) => direction * (time - at) > this.width / 400 && time >= history.start && time < history.now,
      );
    if (times.length === 0) return false;
    const time = times.reduce((a, b) => (direction * (a - b) < 0 ? a : b));
    if (history === this.history) this.scrub(time);
    else this.point(time);
    return true;
  }

  show(finding: Finding): void {
    const moment = this.moments.get(findingKey(finding));
    const time = moment?.time ?? finding.time;
    if (moment?.shot && time < this.history.start) this.pinned = moment.shot;
    else this.scrub(time);
  }

  private latest(): Shot {
    const { history } = this;
    const { start, now } = history;
    if (this.settled && start === 0 && history.presents.length <= 2 * FRAMES_SHOWN && now > 0) {
      return { history, from: 0, to: now * 1.04, at: now };
    }
    const from = Math.max(start, now - 0.9 * this.width);
    return { history, from, to: from + this.width, at: now };
  }

  private trigger(): number {
    const { presents, start, now } = this.history;
    const latest = Math.max(start, now - this.width);
    const frame = presents.findLast(
      ({ frame, began }) => frame % TRIGGER === 1 && began >= start && began <= latest,
    );
    return frame?.began ?? latest;
  }

  private freeze(from: number, at: number): Shot {
    const to = from + this.width;
    return { history: this.history.slice(from, to), from, to, at };
  }
}
