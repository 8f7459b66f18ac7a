// Shows what a kernel's results alone would hide: that it counts on groupshared memory being zero, and what it moves.
import { REPORT_HEADER_WORDS, TRAFFIC } from '../report';
import { reportBuffer } from './bindings';
import { globalName } from './globals';
import type { Memory } from './memory';
import type { Body } from './module';

/** 1e30. A driver may assume that nothing is NaN. */
const GARBAGE = '0x7149f2cau';

export function startAudit(body: Body): void {
  if (body.module.plan.instrument?.kind !== 'audit') return;
  reportBuffer(body.module);
  for (const variable of body.unit.entry.usage.globals) {
    if (variable.storage !== 'groupshared') continue;
    const word = `${globalName(body.unit, variable)}[k]`;
    body.block(`for (var k = 0u; thread_index == 0u && k < ${variable.type.size}u; k++)`, () =>
      body.line(variable.atomic ? `atomicStore(&${word}, ${GARBAGE});` : `${word} = ${GARBAGE};`),
    );
  }
  body.line('workgroupBarrier();');
}

export function watchTraffic(body: Body, storage: 'buffer' | 'groupshared'): Memory['watch'] {
  const { module } = body;
  if (module.plan.instrument?.kind !== 'audit' || !module.plan.instrument.counts) return undefined;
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
