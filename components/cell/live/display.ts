// A cell's canvas: the device behind it, its size, and where the picture on it is from.
import { batch, computed, signal } from '@preact/signals';
import { createRef } from 'preact';
import type { Cell } from '../../../src/cell/cell';
import { isSoftware } from '../../../src/gpu/device';
import type { Presented } from '../../../src/gpu/pictures';
import { asFinding, type Problem } from '../../../src/gpu/problems';
import type { PictureFacts, Shown } from '../../../src/run/captions';
import { FrameWatch, movingWidth, restingWidth } from '../../../src/run/resolution';
import type { RunState } from '../../../src/run/state';
import { sharedDevice } from '../shared-device';
import type { Screen } from './screen';

/** Most programs read their size once, so only a change of this share is worth starting again for. */
const RESIZE = 0.25;

export class Display {
  readonly canvas = createRef<HTMLCanvasElement>();
  readonly screen = signal<Screen | undefined>(undefined);
  readonly adapter = signal<PictureFacts['adapter']>('pending');
  readonly software = computed(() => Boolean(this.screen.value && isSoftware(this.screen.value.device)));
  readonly shown = signal<Shown>('stored');
  readonly presented = signal<Presented | undefined>(undefined);
  /** The canvas's size in pixels. */
  readonly size = signal([640, 360]);
  /** The size to draw at while things move. */
  readonly movingSize = computed(() => {
    const [size, software] = [this.size.value, this.software.value];
    const roughens = this.cell.resizes && (software || this.frames.slow.value);
    return roughens ? this.sizeFor(movingWidth(size[0], software)) : size;
  });
  readonly limitFlashing = signal(true);
  /** A frame that was under way may still be presented after a shader has failed, but not a second. */
  readonly held = computed(() => this.presentsSinceError.value < 2);
  private readonly presentsSinceError = signal(Infinity);
  private readonly frames = new FrameWatch();
  private opened?: Promise<void>;

  constructor(
    private readonly cell: Cell,
    private readonly run: RunState,
  ) {}

  /** Gets ready for a run. */
  async open(): Promise<void> {
    await (this.opened ??= this.connect());
    this.fit();
  }

  /** Call when the stage has changed its size. `follows`: the program takes a new size as it runs. */
  resized(follows: boolean): void {
    const change = Math.abs(this.fittingSize()[0] / this.size.peek()[0] - 1);
    if (this.screen.peek() && this.stageWidth > 0 && (follows || change > RESIZE)) this.fit();
  }

  runStarted(): void {
    if (this.shown.peek() === 'this run') this.shown.value = 'earlier run';
    this.shadersChanged();
  }

  shadersChanged(): void {
    this.presentsSinceError.value = Infinity;
    this.frames.forget();
  }

  /** Call once this many frames have been given to the screen. */
  async time(frames: number): Promise<void> {
    if (frames === 0 || !this.cell.resizes || this.software.peek() || this.frames.slow.peek()) return;
    const began = performance.now();
    // A lost device is reported where it is opened.
    await this.screen
      .peek()
      ?.idle()
      .catch(() => undefined);
    this.frames.took((performance.now() - began) / frames);
  }

  private get stageWidth(): number {
    return this.canvas.current?.parentElement?.clientWidth ?? 0;
  }

  private sizeFor(width: number): number[] {
    return [width, width / this.cell.aspect].map((side) => 2 * Math.round(side / 2));
  }

  private fittingSize(): number[] {
    const [shown, software, canRest] = [
      this.stageWidth,
      this.software.peek(),
      this.cell.resizes || this.cell.still,
    ];
    return this.sizeFor(restingWidth({ shown, density: devicePixelRatio, software, canRest }));
  }

  private fit(): void {
    const [width, height] = this.fittingSize();
    const screen = this.screen.peek();
    if (screen && (screen.canvas.width !== width || screen.canvas.height !== height)) {
      Object.assign(screen.canvas, { width, height });
      screen.show();
    }
    if (width !== this.size.peek()[0] || height !== this.size.peek()[1]) this.size.value = [width, height];
  }

  private async connect(): Promise<void> {
    const device = await sharedDevice();
    if (!device) return void (this.adapter.value = 'none');
    const { Screen } = await import('./screen').catch((error) => {
      this.opened = undefined;
      throw error;
    });
    if (!this.canvas.current) return;
    const screen = new Screen(device, this.canvas.current, {
      onProblem: (problem) => this.report(problem),
      onPresent: (picture) => this.present(picture),
    });
    this.use(screen);
    void device.lost.then(() => {
      screen.destroy();
      this.opened = undefined;
      this.use(undefined);
    });
  }

  private use(screen?: Screen): void {
    batch(() => {
      this.screen.value = screen;
      this.adapter.value = screen ? 'ready' : 'lost';
      if (!screen) this.shown.value = 'nothing';
    });
  }

  private report(problem: Problem): void {
    if (problem.rule === 'SHADER_ERROR') this.presentsSinceError.value = 0;
    this.run.report([{ ...asFinding(problem), count: 1 }]);
  }

  private present(picture: Presented): void {
    batch(() => {
      this.presented.value = picture;
      this.shown.value = 'this run';
      if (this.held.peek()) this.presentsSinceError.value++;
    });
  }
}
