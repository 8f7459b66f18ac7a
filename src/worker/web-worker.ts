import type { Start } from './client';

/** Vite finds a worker's code only in the words `new Worker(new URL(…))`, so its caller must write them. */
export function inWebWorker(create: () => Worker): Start {
  return (onCrash) => {
    const worker = create();
    worker.addEventListener('error', ({ message }) => onCrash(message));
    return { endpoint: worker, end: () => worker.terminate() };
  };
}
