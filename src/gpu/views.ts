// The inspector's pictures: a frame with its NaNs and infinities marked, or with a variable as the colour.
import type { Draw, TextureView, TraceCommand } from '../d3d12/trace';
import { compilePipeline } from '../hlsl/compile';
import type { Instrument } from '../hlsl/pipeline';
import type { Engine } from './engine';
import { resourcesOf } from './footprint';
import type { Pipeline } from './pipelines';
import { FIRST_SUBRESOURCE, plainTexture, Texture } from './texture';

export type View = Extract<Instrument, { kind: 'variable' | 'nonFinite' }>;

/** `asStored`: the texture holds plain numbers, not light. */
type Show = (texture: Texture, asStored: boolean) => void;

/** No trace uses it. */
const SHOWN_ID = -1;

/** A variable's numbers are shown as they are, with no sRGB curve. */
function unencoded(view: TextureView): TextureView {
  return { ...view, format: view.format.replace(/_SRGB$/, '') };
}

/** Copies or resolves a target to a plain texture. */
function flatten(engine: Engine, view: TextureView): Texture {
  const source = engine.resources.texture(view.texture);
  const [width, height] = source.extent(view.firstMip);
  const texture = new Texture(engine.stream, plainTexture(view.format, width, height));
  engine.resources.add(SHOWN_ID, texture);
  const from = { texture: view.texture, mip: view.firstMip, slice: view.firstSlice, x: 0, y: 0 };
  engine.execute(
    source.samples > 1
      ? { op: 'resolve', from: view, to: { ...view, ...FIRST_SUBRESOURCE, texture: SHOWN_ID } }
      : { op: 'copyTexture', from, to: { ...from, texture: SHOWN_ID, mip: 0, slice: 0 }, width, height },
  );
  return texture;
}

/** The picture is the target as the last draw with the variable left it, before any tone mapping. */
async function drawVariable(
  engine: Engine,
  commands: TraceCommand[],
  instrument: View,
  show: Show,
): Promise<string | undefined> {
  const refusals = new Map<Pipeline, string | undefined>();
  const hasVariable = (draw: Draw): boolean => {
    const pipeline = engine.pipelines.get(draw.pipeline);
    if (!pipeline?.sources.some(({ stage }) => stage === 'ps')) return false;
    if (!refusals.has(pipeline)) {
      const { diagnostics } = compilePipeline(pipeline.sources, { instrument });
      refusals.set(pipeline, diagnostics.find(({ severity }) => severity === 'error')?.message);
    }
    return !refusals.get(pipeline) && engine.resources.findTexture(draw.targets[0]?.texture) !== undefined;
  };

  let unshown: TextureView | undefined;
  let shown = false;
  const showTarget = (): void => {
    if (unshown) show(flatten(engine, unshown), true);
    unshown = undefined;
  };
  for (const command of commands) {
    if (command.op === 'draw' && hasVariable(command)) {
      const targets = command.targets.map((view) => view && unencoded(view));
      await engine.execute({ ...command, targets }, { instrument });
      [unshown, shown] = [targets[0], true];
    } else {
      if (unshown && resourcesOf(command).changes.includes(unshown.texture)) showTarget();
      await engine.execute(command);
    }
  }
  showTarget();
  if (shown) return undefined;
  return [...refusals.values()].find(Boolean) ?? 'No draw of this frame has a pixel shader.';
}

/** Replays `commands` on a fork and hands the picture to `show`. Gives the reason if there is none. */
export async function drawView(
  engine: Engine,
  commands: TraceCommand[],
  instrument: View,
  show: Show,
): Promise<string | undefined> {
  if (instrument.kind === 'variable') {
    return drawVariable(engine, commands, instrument, show).catch((error: Error) => error.message);
  }
  engine.onPresent = (texture) => show(texture, false);
  for (const command of commands)
    await engine.execute(command, command.op === 'draw' ? { instrument } : undefined);
  return undefined;
}
