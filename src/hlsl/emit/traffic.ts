// Counts a compute shader's accesses to buffers and groupshared memory, word by word.
import { REPORT_HEADER_WORDS, TRAFFIC } from '../report';
import { reportBuffer } from './bindings';
import type { Memory } from './memory';
import type { Body } from './module';

export function watchTraffic(body: Body, storage: 'buffer' | 'groupshared'): Memory['watch'] {
  const { module } = body;
  if (module.plan.instrument?.kind !== 'traffic') return undefined;
  const counter = (name: (typeof TRAFFIC)[number]): string =>
    `&${reportBuffer(module)}[${REPORT_HEADER_WORDS + TRAFFIC.indexOf(name)}]`;
  return (_, access) => {
    if (storage === 'buffer' && access !== 'read') body.line(`atomicAdd(${counter('bufferWrites')}, 4u);`);
    if (access === 'write') return;
    if (storage === 'buffer') body.line(`atomicAdd(${counter('bufferReads')}, 4u);`);
    const own = module.privateVariable('bytes_read', 'u32');
    body.line(`${own} += 4u;`);
    body.line(`atomicMax(${counter('threadReads')}, ${own});`);
  };
}
