// Work is replayed on copies of its resources, so that the running program notices nothing.
import type { TraceCommand } from '../d3d12/trace';
import { Engine } from './engine';
import { resourcesOf } from './footprint';
import type { Pipeline } from './pipelines';
import type { Reporter } from './problems';
import type { Resource } from './resources';

/** An engine with copies of all that `commands` use. Whoever forks closes it. */
export function fork(
  { stream, guards }: Engine,
  commands: TraceCommand[],
  pipelines: Map<number, Pipeline>,
  find: (id: number) => Resource | undefined,
  report: Reporter,
): Engine {
  const engine = new Engine(stream, report);
  engine.guards.mostIterations = guards.mostIterations;
  for (const [id, pipeline] of pipelines) engine.pipelines.set(id, pipeline);
  const used = commands.map(resourcesOf).flatMap(({ reads, changes }) => [...reads, ...changes]);
  for (const id of new Set(used)) {
    const resource = find(id);
    if (resource) engine.resources.add(id, resource.copy());
  }
  return engine;
}
