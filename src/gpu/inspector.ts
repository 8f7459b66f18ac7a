// Looks inside the latest frame by replaying it, on copies, with instrumented shaders.
import type { TraceCommand } from '../d3d12/trace';
import { Capture } from './capture';
import { type Kept, Pictures } from './pictures';
import type { Observer, Player } from './player';
import { drawsAt, type Inspection, pixelValues, type Spot, threadValues } from './probing';
import { drawView, type Outcome, type View } from './views';
import { type Work, workIn } from './work';

export const NOTHING_RAN: Inspection = { values: [], discards: [], truncated: false, races: [] };
/** For the threads of a program that presents nothing. */
const SIZE_WITHOUT_PICTURE = { width: 640, height: 360 };

/** A question that cannot be answered rejects, with the reason. */
export class Inspector implements Observer {
  /** Told what became of each attempt to draw the view, in later frames too. */
  onDrawn?: (outcome: Outcome) => void;
  private outcome: Outcome = {};
  private focus: { index?: number; layer?: number } = {};
  private capture?: Capture;
  private shown?: { view: View; pictures: Pictures };
  private drawing: Promise<string | undefined> = Promise.resolve(undefined);
  private drawingIsQueued = false;

  /** It sees what is played from now on, and the earlier passes that an `inspectable` player remembers. */
  constructor(private readonly player: Player) {
    player.observer = this;
  }

  /** Of the picture, in pixels. */
  get size(): number[] {
    const { width, height } = this.player.latest ?? SIZE_WITHOUT_PICTURE;
    return [width, height];
  }

  get hasFrame(): boolean {
    return this.capture !== undefined;
  }

  work(): Work[] {
    return this.capture ? workIn(this.player.device, this.capture.frame) : [];
  }

  /** The draws that reached a pixel of the picture: the last one first, and at the end those that discarded it. */
  async drawsAt(x: number, y: number): Promise<Work[]> {
    const draws = this.work().filter(({ op }) => op === 'draw');
    if (draws.length === 0) return [];
    return this.capture!.replay((engine, frame) => drawsAt(engine, frame, draws, this.spotOf(x, y)));
  }

  /** All that a pixel of the picture, or the thread with this SV_DispatchThreadID, computed in `work`. */
  async values(work: Work, [x, y = 0, z = 0]: number[]): Promise<Inspection> {
    const { index, op } = work;
    if (this.capture?.frame.commands[index]?.op !== op) return NOTHING_RAN;
    const report = await this.capture.replay((engine, frame) =>
      op === 'draw'
        ? pixelValues(engine, frame, index, this.spotOf(x, y))
        : threadValues(engine, frame, work, [x, y, z]),
    );
    return report ?? NOTHING_RAN;
  }

  /** Shows `view` in place of this and later pictures; without one, the real picture. Gives why it cannot. */
  view(view?: View): Promise<string | undefined> {
    this.shown?.pictures.destroy();
    this.shown = view && { view, pictures: new Pictures(this.player.stream, 1) };
    return this.redraw();
  }

  /** Says whose view to draw where several shaders could give one, and which z of a dispatch. */
  async focusOn(work: Work | undefined, layer = 0): Promise<void> {
    if (work?.index === this.focus.index && layer === this.focus.layer) return;
    this.focus = { index: work?.index, layer };
    if (this.shown && (this.outcome.dispatch || work?.threads)) await this.redraw();
  }

  close(): void {
    this.forget();
    this.shown = this.onDrawn = this.player.observer = undefined;
    this.player.show();
    this.player.stream.submit();
  }

  before(command: TraceCommand): void {
    (this.capture ??= new Capture(this.player)).record(command);
    if (command.op === 'present' && this.shown) void this.redraw();
  }

  substitute(): Kept | undefined {
    return this.shown?.pictures.at();
  }

  forget(): void {
    this.capture?.destroy();
    this.capture = undefined;
    this.shown?.pictures.destroy();
  }

  private spotOf(...pixel: Spot): Spot {
    return this.size.map((side, axis) => (Math.floor(pixel[axis]) + 0.5) / side) as Spot;
  }

  /** One replay at a time, with at most one more waiting. */
  private redraw(): Promise<string | undefined> {
    if (this.drawingIsQueued) return this.drawing;
    this.drawingIsQueued = true;
    return (this.drawing = this.drawing.then(async () => {
      this.drawingIsQueued = false;
      const { shown, capture } = this;
      const isWanted = (): boolean => this.shown === shown && this.capture === capture;
      const focus = { ...this.focus, size: this.size };
      const outcome: Outcome | undefined = await (shown &&
        capture
          ?.replay((engine, frame) =>
            drawView(engine, frame, shown.view, focus, (texture, asStored) => {
              if (isWanted()) shown.pictures.add(texture, 0, 0, asStored);
            }),
          )
          .catch((error: Error) => ({ refusal: error.message })));
      // What is half drawn, or was drawn before, must not pass for the answer.
      if (outcome?.refusal) shown?.pictures.destroy();
      this.outcome = outcome ?? {};
      if (isWanted()) this.onDrawn?.(this.outcome);
      this.player.show();
      return outcome?.refusal;
    }));
  }
}
