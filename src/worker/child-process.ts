// In Node, a process can be killed whatever a driver does, and a worker thread cannot. Messages travel as JSON.
import { fork, type ChildProcess } from 'node:child_process';
import type { Endpoint } from 'comlink';
import type { Start } from './client';
import { serve } from './serve';

function endpointOf(other: ChildProcess | NodeJS.Process): Endpoint {
  const events: NodeJS.EventEmitter = other;
  return {
    postMessage: (message) => void (other.connected && other.send!(message)),
    addEventListener: (_, listener) =>
      events.on('message', (data) => (listener as EventListener)({ data } as MessageEvent)),
    removeEventListener: () => events.removeAllListeners('message'),
  };
}

export function inChildProcess(script: string, args: string[] = []): Start {
  return (onCrash) => {
    // A driver's chatter must not reach a --json output.
    const child = fork(script, args, { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
    child.on('error', ({ message }) => onCrash(message));
    child.on('exit', (status, signal) => onCrash(String(signal ?? status)));
    return { endpoint: endpointOf(child), end: () => child.kill('SIGKILL') };
  };
}

/** The child's side. It ends with its parent. */
export function serveParent<Api>(api: Api): void {
  serve(api, { endpoint: endpointOf(process) });
  process.on('disconnect', () => process.exit());
}
