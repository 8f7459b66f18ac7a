import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { defineCell, programOf } from '../../src/cell/cell';
import { compileProgram } from '../../src/sandbox/compile-program';
import bundle from '../../src/sandbox/library/index.ts?modules';
import { openSession } from '../../src/sandbox/session';
import { readApi } from '../../src/site/api-reference';
import { programFileOf, withPrecompiled } from '../../src/site/precompiled';
import { frameLoop, WAIT } from './support';

async function run(source: string, compiled?, strategy = { kind: 'timed' }) {
  const session = await openSession({ source }, { strategy, frames: 3, draws: true }, compiled);
  const batch = session.advance();
  session.close();
  return batch;
}

test('the reference lists just what the libraries export, and a program finds all of it', async () => {
  const listed = ['d3dx12', 'directxmath', 'scene']
    .flatMap((name) => readApi(readFileSync(`src/sandbox/library/${name}.ts`, 'utf8')))
    .filter(({ kind }) => kind !== 'record');
  expect(listed.map(({ name }) => name).sort()).toEqual(bundle.exports.toSorted());
  expect((await run(`void [${bundle.exports}];`)).findings).toEqual([]);
});

test('a library’s own names are not a program’s, and a program may use them for itself', async () => {
  expect((await run('\ncreateScene();')).findings).toMatchObject([{ rule: 'RUNTIME_ERROR', line: 2 }]);
  expect((await run(`const createScene = 1;\n${frameLoop(WAIT)}`)).findings).toEqual([]);
});

test('a program is given only the declarations that it reaches', () => {
  const { code } = compileProgram('XMMatrixIdentity();').library;
  expect(code).toContain('XMMatrixScaling');
  expect(code).not.toMatch(/XMMatrixInverse|drawScene|CD3DX12/);
});

const cell = defineCell({ id: 'loop', title: 'Loop', tabs: { 'loop.ts': frameLoop('') } });

test.each([{ kind: 'timed' }, { kind: 'hand', replay: '' }])(
  'a precompiled program runs as its source does, under the strategy $kind',
  async (strategy) => {
    const compiled = JSON.parse(programFileOf(cell).json);
    const source = cell.tabs['loop.ts'];
    expect(await run(source, compiled, strategy)).toEqual(await run(source, undefined, strategy));
  },
);

test('an edited program, or one that does not parse, has no precompiled form', () => {
  const offered = withPrecompiled(cell);
  expect(programOf(offered, cell.tabs).precompiled).toMatch(/^\/programs\/\w+\.json$/);
  expect(programOf(offered, { 'loop.ts': `${cell.tabs['loop.ts']} ` }).precompiled).toBeUndefined();
  expect(withPrecompiled({ ...cell, tabs: { 'loop.ts': 'if (' } }).precompiled).toBeUndefined();
});
