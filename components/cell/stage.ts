// The picture: a canvas where there is WebGPU, and a stored picture until then or in its place.
import { KEPT_FRAMES } from '../../src/run/history';
import { stateOfTexts } from '../../src/cell/state';
import type { DeviceRemoved } from '../../src/d3d12/timeline';
import { isSoftware } from '../../src/gpu/device';
import { asFinding } from '../../src/gpu/problems';
import { el, fill, isOn, setOn } from './dom';
import type { LiveCell } from './live-cell';
import { prose } from './messages';
import type { Screen } from './screen';
import { sharedDevice } from './shared-device';

const MOST_PIXELS_WIDE = { hardware: 1600, software: 640 };
/** Most programs read their size once, so only a change of this share is worth starting again for. */
const RESIZE = 0.25;
const REST_MS = 300;
/** Below this pace a reader can watch the first frame being made, and must not see it finished. */
const SLOW_MOTION = 0.1;

const GET_WEBGPU = 'The live one needs WebGPU: a recent Chrome, Edge, Firefox or Safari, over HTTPS.';

export class Stage {
  screen?: Screen;
  software = false;
  size = [640, 360];
  private readonly element: HTMLElement;
  private readonly canvas: HTMLCanvasElement;
  private readonly stored: HTMLImageElement;
  private opened?: Promise<void>;
  private withoutWebGpu = false;
  private limitFlashing = true;
  private resting?: ReturnType<typeof setTimeout>;
  private removal?: DeviceRemoved;
  private presented = false;
  /** The GPU has read commands that were written over, whatever the misuse says of itself. */
  private collided = false;

  constructor(private readonly live: LiveCell) {
    this.element = live.part('stage');
    this.canvas = this.element.querySelector('canvas')!;
    this.stored = this.element.querySelector('img')!;

    live.action('calm', (toggle) => {
      setOn(toggle, (this.limitFlashing = !isOn(toggle)));
      this.update();
    });
    live.on('texts', () => this.withoutWebGpu && this.update());
    live.on('start', () => {
      this.removal = undefined;
      this.presented = this.collided = false;
    });
    live.on('findings', () => this.update());
    live.on('batch', ({ events, status }) => {
      const before = this.removal;
      for (const event of events) {
        if (event.kind === 'removed') this.removal ??= event;
        // Only a new device can present.
        else if (event.kind === 'presented') this.removal = undefined;
      }
      const collides = !this.collided && events.some(({ kind }) => kind === 'collision');
      this.collided ||= collides;
      const blanks = status === 'running' && this.showsAnotherRun;
      if (blanks) this.canvas.hidden = this.stored.hidden = true;
      if (this.removal !== before || collides || blanks || status === 'failed' || status === 'ended')
        this.update();
    });
    live.on('present', ({ frame }) => {
      this.canvas.dataset.frame = String(frame);
      this.presented = true;
      if (!this.canvas.hidden) return;
      this.canvas.hidden = false;
      this.stored.hidden = true;
      this.update();
    });

    if (live.cell.resizes) {
      live.on('inputs', () => this.roughen());
      live.host.onChange(() => this.resize());
    }
    const observer = new ResizeObserver(() => {
      if (!this.screen || this.element.clientWidth === 0) return;
      if (live.cell.resizes) this.resize();
      else if (Math.abs(this.fullSize()[0] / this.size[0] - 1) > RESIZE) void live.start(live.strategy);
    });
    observer.observe(this.element);
    live.signal.addEventListener('abort', () => {
      observer.disconnect();
      this.screen?.destroy();
    });
  }

  /** Gets ready for a run. */
  async open(): Promise<void> {
    await (this.opened ??= this.connect());
    this.fit();
  }

  private get blank(): boolean {
    return Boolean(this.canvas.hidden && this.stored.hidden);
  }

  private get showsAnotherRun(): boolean {
    const { cell, host } = this.live;
    return Boolean(this.screen) && cell.pace < SLOW_MOTION && host.playing && !this.presented && !this.blank;
  }

  private fit(): void {
    const { canvas, screen, live } = this;
    const full = this.fullSize();
    const moving = this.resting !== undefined || (!live.cell.still && !live.host.paused);
    this.size = live.cell.resizes && this.software && moving ? full.map((side) => side / 2) : full;
    if (!screen || (canvas.width === full[0] && canvas.height === full[1])) return;
    [canvas.width, canvas.height] = full;
    screen.show();
  }

  private resize(): void {
    const [before] = this.size;
    if (this.screen) this.fit();
    if (this.size[0] === before) return;
    this.live.runner.setInputs({ size: this.size });
    this.live.catchUp();
  }

  /** A software adapter draws at half size until the inputs have come to rest. */
  private roughen(): void {
    if (!this.software || this.canvas.hidden) return;
    clearTimeout(this.resting);
    this.resting = setTimeout(() => {
      this.resting = undefined;
      this.resize();
    }, REST_MS);
    this.resize();
  }

  /** On a real GPU, twice the page's pixels: sharp on a dense display and smooth on any other. */
  private fullSize(): number[] {
    const shown = this.element.clientWidth || MOST_PIXELS_WIDE.software;
    const width = this.software
      ? Math.min(shown, MOST_PIXELS_WIDE.software)
      : Math.min(2 * shown, MOST_PIXELS_WIDE.hardware);
    return [width, width / this.live.cell.aspect].map((side) => 2 * Math.round(side / 2));
  }

  private async connect(): Promise<void> {
    const { live } = this;
    const device = await sharedDevice();
    this.withoutWebGpu = !device;
    if (!device) return this.update();

    const { Screen } = await import('./screen');
    this.software = isSoftware(device);
    const screen = (this.screen = new Screen(device, this.canvas, {
      keep: live.cell.views.length > 0 ? KEPT_FRAMES : 1,
      onProblem: (problem) => live.report([{ ...asFinding(problem), count: 1 }]),
      onPresent: (picture) => live.emit('present', picture),
    }));
    live.emit('screen');
    live.emit('inputs');
    void device.lost.then(() => {
      if (live.signal.aborted) return;
      screen.destroy();
      this.screen = this.opened = undefined;
      live.runner.stop();
      live.notify(
        'The browser took the GPU device away, as it may after a driver reset or very heavy work. Your edits are kept.',
        {
          topic: 'device',
          actions: { 'Start again': () => live.run() },
        },
      );
    });
  }

  private update(): void {
    const { live, screen, removal } = this;
    const errors = live.messages.list(true).filter(({ finding }) => finding.severity === 'error');
    const harmless =
      !this.collided &&
      live.misuses.length > 0 &&
      live.misuses.every(({ changesPicture }) => !changesPicture);
    const damaging = !live.cell.still && !harmless && errors.some(({ finding }) => !finding.file);
    if (screen) screen.calm = this.limitFlashing && damaging;

    const slowed = screen?.calm && live.runner.status !== 'ended';
    const stopped = errors.some(({ finding }) => finding.fatal || finding.rule === 'SHADER_ERROR');
    if (removal)
      this.caption(
        'fault',
        `Device removed: ${removal.reason}`,
        `${removal.explanation} The next run gets a new device.`,
      );
    else if (this.withoutWebGpu) this.showStored();
    else if (this.blank) this.caption('quiet', 'Nothing has been presented yet');
    else if (stopped) this.caption('quiet', 'Stopped by an error. This is the last picture.');
    else this.caption('quiet', slowed ? 'Five pictures a second, to limit flashing' : undefined);
    if (removal && this.withoutWebGpu) this.stored.hidden = true;
  }

  private showStored(): void {
    const { cell, misuses, texts } = this.live;
    const pictures: Record<string, string> = JSON.parse(this.stored.dataset.pictures!);
    const misuse = misuses.find(({ id }) => pictures[id]);
    const source = pictures[misuse?.id ?? ''];
    this.stored.hidden = !source;
    if (!source) return this.caption('plain', 'No picture is stored for this cell', GET_WEBGPU);
    this.stored.src = source;
    const edited = Object.keys(stateOfTexts(cell, texts).texts!).length > 0;
    const subject = misuse ? `the misuse “${misuse.name}”` : 'the stock program';
    this.caption('plain', `Stored picture of ${subject}${edited ? ', without your edits' : ''}`, GET_WEBGPU);
  }

  private caption(tone: string, title?: string, text?: string): void {
    const caption = this.live.part('caption');
    caption.hidden = !title;
    caption.dataset.tone = tone;
    fill(caption, el('b', {}, title), text && el('span', {}, ...prose(text)));
  }
}
