// The far side of a WorkerClient.
import { expose, type Endpoint } from 'comlink';

export interface Served<Api> {
  api: Api;
  ready(): Promise<void>;
}

interface Options {
  /** What must be fetched before the first call. Its time and its failure count as loading. */
  prepare?(): Promise<unknown>;
  /** A web worker's own, if absent. */
  endpoint?: Endpoint;
}

export function serve<Api>(api: Api, { prepare, endpoint }: Options = {}): void {
  const served: Served<Api> = { api, ready: async () => void (await prepare?.()) };
  expose(served, endpoint);
}
