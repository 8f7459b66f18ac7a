// Looks inside the latest frame by replaying it, on copies, with instrumented shaders.
import type { Dispatch, Draw, TraceCommand } from '../d3d12/trace';
import type { Report } from '../hlsl/report';
import { Capture } from './capture';
import type { Triple } from './dispatch';
import type { Engine } from './engine';
import { runInstrumented } from './instrumented';
import { type Kept, Pictures } from './pictures';
import type { Observer, Player } from './player';
import { MOST_QUERIES } from './stream';
import { drawView, type Outcome, type View } from './views';
import { visibleInvocations, withNumbersTarget } from './visible';
import { type Work, workIn } from './work';

export interface Inspection extends Report {
  /** Where several triangles cover a pixel: the invocations that the draw leaves in it, the largest share first. */
  visible?: number[];
}

const VALUES = { kind: 'values' } as const;
/** For the threads of a program that presents nothing. */
const SIZE_WITHOUT_PICTURE = { width: 640, height: 360 };
const NOTHING: Report = { values: [], truncated: false, races: [] };

export class Inspector implements Observer {
  /** The dispatch whose threads are the picture. */
  pictured?: Work;
  private focus: { index?: number; layer?: number } = {};
  private capture?: Capture;
  private shown?: { view: View; pictures: Pictures };
  private drawing: Promise<string | undefined> = Promise.resolve(undefined);
  private drawingIsQueued = false;

  /** It sees only what is played from now on. */
  constructor(private readonly player: Player) {
    player.observer = this;
  }

  work(): Work[] {
    const { commands = [], pipelines } = this.capture?.frame ?? {};
    return workIn(this.player.device, commands, pipelines);
  }

  /** The draws that passed the depth test at a pixel of the picture, the last one first. */
  async drawsAt(x: number, y: number): Promise<Work[]> {
    const draws = this.work()
      .filter(({ op }) => op === 'draw')
      .slice(-MOST_QUERIES);
    if (!this.capture || draws.length === 0) return [];
    const { device, stream } = this.player;
    return this.capture.replay(async (engine, commands) => {
      const queries = device.createQuerySet({ type: 'occlusion', count: draws.length });
      let next = 0;
      for (const [index, command] of commands.entries()) {
        if (command.op === 'draw' && index === draws[next]?.index) {
          const scissor = scissorAt(command, this.onTarget(engine, command, x, y));
          await engine.execute({ ...command, scissor }, { occlusion: { queries, index: next++ } });
        } else await engine.execute(command);
      }
      const samples = await stream.readQueries(stream.retire(queries), draws.length);
      return draws.filter((_, index) => samples[index] > 0n).reverse();
    });
  }

  /** All that a pixel of the picture, or the thread with this SV_DispatchThreadID, computed in `work`. */
  async values({ index, op, groupSize }: Work, [x, y = 0, z = 0]: number[]): Promise<Inspection> {
    const report = await this.capture?.replay(async (engine, commands) => {
      if (commands[index]?.op !== op) return undefined;
      for (const command of commands.slice(0, index)) await engine.execute(command);
      const command = commands[index] as Draw | Dispatch;
      if (command.op === 'draw') return inspectPixel(engine, command, this.onTarget(engine, command, x, y));
      const at: Triple = [x, y, z];
      const group = at.map((thread, axis) => Math.floor(thread / groupSize![axis])) as Triple;
      const exists = group.every((id, axis) => id >= 0 && id < command.groups[axis]);
      return exists ? runInstrumented(engine, command, { instrument: VALUES, at, group }) : undefined;
    });
    return report ?? NOTHING;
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
    if (this.shown && (this.pictured || work?.threads)) await this.redraw();
  }

  close(): void {
    this.forget();
    this.shown = this.player.observer = undefined;
    this.player.show();
    this.player.stream.submit();
  }

  before(command: TraceCommand): void {
    (this.capture ??= new Capture(this.player.engine)).record(command);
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

  /** One replay at a time, with at most one more waiting. */
  private redraw(): Promise<string | undefined> {
    if (this.drawingIsQueued) return this.drawing;
    this.drawingIsQueued = true;
    return (this.drawing = this.drawing.then(async () => {
      this.drawingIsQueued = false;
      const { shown, capture } = this;
      const { width, height } = this.player.latest ?? SIZE_WITHOUT_PICTURE;
      const focus = { ...this.focus, size: [width, height] };
      const outcome: Outcome | undefined = await (shown &&
        capture
          ?.replay((engine, commands) =>
            drawView(engine, commands, shown.view, focus, (texture, asStored) => {
              if (this.shown === shown && this.capture === capture)
                shown.pictures.add(texture, 0, 0, asStored);
            }),
          )
          .catch((error: Error) => ({ refusal: error.message })));
      this.pictured = outcome?.dispatch;
      this.player.show();
      return outcome?.refusal;
    }));
  }

  /** A pixel of the picture as a pixel of a draw's target, which may be of another size. */
  private onTarget(engine: Engine, { targets: [view] }: Draw, x: number, y: number): Triple {
    const picture = this.player.latest;
    const target = view && engine.resources.findTexture(view.texture);
    const [width, height] = target?.extent(view.firstMip) ?? [0, 0];
    const scaled = (pixel: number, scale = 1): number => Math.floor((Math.floor(pixel) + 0.5) * scale);
    return [scaled(x, picture && width / picture.width), scaled(y, picture && height / picture.height), 0];
  }
}

async function inspectPixel(engine: Engine, draw: Draw, at: Triple): Promise<Inspection | undefined> {
  const numbered = withNumbersTarget(engine, draw);
  const probed = { ...(numbered ?? draw), scissor: scissorAt(draw, at) };
  const report = await runInstrumented(engine, probed, { instrument: VALUES, at });
  if (!numbered || !report?.values.some(({ invocation }) => invocation > 0)) return report;
  return { ...report, visible: await visibleInvocations(engine, at) };
}

function scissorAt({ scissor: [left, top, right, bottom] }: Draw, [x, y]: Triple): Draw['scissor'] {
  return [Math.max(left, x), Math.max(top, y), Math.min(right, x + 1), Math.min(bottom, y + 1)];
}
