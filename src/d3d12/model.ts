// The model's side of the seam in host.ts.
import { gpuChecksFor } from '../hlsl/gpu-checks';
import { HANDLERS } from './calls';
import { CPU_COST } from './costs';
import { Device } from './device';
import type { Handler } from './handler';
import { ApiError, type Call, type Host, type Model, type Operation } from './host';
import { ModelObject } from './object';
import { Pipeline } from './pipeline/pipeline';
import { replaceShaders } from './pipeline/shader';
import { Runtime } from './runtime';

/** More than any call takes. */
const MOST_ARGUMENTS = 12;

function handlerOf({ target, method }: Call): Handler {
  return HANDLERS[target?.kind ?? 'globals'][method];
}

/** Acts as the call's thread, and names the call in whatever it throws. */
function acting<T>(runtime: Runtime, call: Call, action: (target: never, ...args: unknown[]) => T): T {
  const { thread, line, method, target = runtime, args } = call;
  runtime.actor = thread;
  runtime.line = line;
  runtime.method = method;
  try {
    return action(target as never, ...(args.length > MOST_ARGUMENTS ? args.slice(0, MOST_ARGUMENTS) : args));
  } catch (error) {
    if (error instanceof ApiError)
      error.message = `${method}${error.hresult ? ` failed with ${error.hresult}` : ''}: ${error.message}`;
    throw error;
  }
}

function begin(runtime: Runtime, call: Call): () => Operation {
  const { begin: start, cost = CPU_COST.call } = handlerOf(call) as Handler & { mode: 'scheduled' };
  const { thread, line, method } = call;
  const describe = acting(runtime, call, start);
  const health = { object: runtime.health, write: false };
  return () => {
    const operation = describe();
    const run = (readback?: Uint8Array): unknown => {
      const { id: actor, time: start, frame } = thread;
      const end = start + cost;
      // A spin-wait would flood the timeline.
      if (!operation.poll)
        runtime.host.timeline?.({
          kind: 'span',
          activity: 'call',
          actor,
          start,
          end,
          frame,
          line,
          label: method,
        });
      try {
        return acting(runtime, call, () => operation.run(readback));
      } finally {
        thread.time = end;
      }
    };
    return {
      ...operation,
      touches: operation.local ? operation.touches : [...operation.touches, health],
      run,
    };
  };
}

export function createModel(host: Host): Model {
  const runtime = new Runtime(host);
  runtime.device = new Device(runtime);
  return {
    device: runtime.device,
    statistics: runtime.statistics,
    object: (handle) => runtime.objects.get(handle),
    suggestName: (object, name) => void (object instanceof ModelObject && object.suggestName(name)),
    putBackstage(object, name) {
      if (!(object instanceof ModelObject)) return;
      object.rename(name);
      object.backstage = true;
    },
    call: (call) => acting(runtime, call, (handlerOf(call) as Handler & { mode: 'direct' }).run),
    begin: (call) => begin(runtime, call),
    gpuChecks: () => gpuChecksFor([...runtime.shaders.values()].map(({ source }) => source)),
    swapShaders(files) {
      if (!replaceShaders(runtime, files)) return false;
      for (const object of runtime.objects.values()) if (object instanceof Pipeline) object.resend();
      return true;
    },
  };
}
