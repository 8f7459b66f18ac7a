import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { defaultInputs } from '../../src/cell/cell';
import { listCells, readCell } from '../../src/cell/load';
import { textsWith } from '../../src/cell/misuse';
import { readSubjects } from '../../src/cli/subjects';
import { projectOf } from '../../src/notebook/cell-project';
import { blockOf, cellOf } from '../../src/notebook/cells';
import { packNotebook, readNotebook, unpackNotebook, writeNotebook } from '../../src/notebook/file';
import { readMarkdown, writeMarkdown } from '../../src/notebook/markdown';
import { readBackup } from '../../src/course/backup';
import { distinctFrom } from '../../src/notebook/notebook';
import { withoutAnswers } from '../../src/notebook/tasks';
import { pointerTo } from '../../src/text/pointers';
import { pack } from '../../src/text/pack';

const F = '```';
const read = (markdown, attachments = {}) => readMarkdown({ markdown, attachments }, 'lab.md');

function shelfOfBytes() {
  const held = new Map();
  return {
    attach: async (bytes) => (held.set(pointerTo(bytes), bytes), pointerTo(bytes)),
    fetch: async (pointer) => new Blob([held.get(pointer)]),
  };
}
const incoming = (path, contents) => ({ path, read: async () => new Blob([contents]) });

test('a notebook that is typed by hand needs only its fences', () => {
  const text = `Some prose.\r\n\r\n${F}ts cell=a file=main.ts\r\nwork(1);\r\n${F}\r\nMore.\r\n\r\n${F}cpp\r\nlisting\r\n${F}\r\n  ~~~hlsl file="my lit.hlsl" cell=a\r\n  x\r\n  ~~~\r\n`;
  expect(read(`\uFEFF${text}`)).toEqual({
    title: 'lab',
    blocks: [
      { kind: 'prose', text: 'Some prose.' },
      { kind: 'cell', id: 'a', files: { 'main.ts': 'work(1);\n', 'my lit.hlsl': 'x\n' }, settings: {} },
      { kind: 'prose', text: `More.\n\n${F}cpp\nlisting\n${F}` },
    ],
  });
});

test.each([
  [`# T\n\n${F}ts cell=a file=a.ts\nwork(1);`, 'lab.md:3: the block that starts here never ends'],
  [`---\nfenceline: 2\n---\n`, 'format version 2, which needs a newer'],
  [`${F}hlsl cell=a\n${F}`, 'lab.md:1: give the block its file’s name'],
  [`${F}ts cell=a file=../a.ts\n${F}`, 'lab.md:1: Write a name such as'],
  [`${F}ts cell=a file=a.ts\n${F}\n${F}ts cell=a file=a.ts\n${F}`, 'lab.md:3: the cell a already has a.ts'],
  [`${F}ts cell=a file=a.ts\n${F}\n${F}ts cell=a file=b.ts\n${F}`, 'a cell runs one program'],
  [`# T\n${F}yaml cell=a\ntitle: x\nviews: [nope]\n${F}`, 'lab.md:4: views.0'],
  [
    `${F}yaml predict\nquestion: q\noptions: [a, b]\nanswer: c\n${F}`,
    'lab.md:4: answer: it is not one of the options',
  ],
  [`${F}hlsl cell=a file=a.hlsl solutions\n${F}`, '"solutions" means nothing here'],
  [`${F}hlsl solution\n${F}`, 'a solution needs its cell and its file'],
  [`${F}YML Question\nanswer: x\nnope: 1\n${F}`, 'lab.md:'],
  [
    `${F}hlsl file=a.hlsl\nx\n${F}yaml cell=a\n${F}`,
    'lab.md:1: the block that starts here is not closed before line 3',
  ],
  [`${F}text file=a.png attached\n${F}`, 'a.png should lie beside the notebook'],
])('a damaged file is refused with its line %#', (text, message) =>
  expect(() => read(text)).toThrow(message),
);

const awkward = fc
  .array(
    fc.constantFrom(
      'a',
      ' ',
      '\n',
      '\n\n',
      F,
      '````',
      '~~~',
      '---',
      '# h',
      '<!-- break -->',
      'ts cell=x file=y.ts',
      '$&',
      '光',
      '\t',
    ),
  )
  .map((parts) => parts.join(''));
const name = fc.constantFrom('a.hlsl', 'my file.hlsli', "it's/b.hlsl", 'größe.txt', 'main.ts');
const pointer = fc.uint8Array({ minLength: 1, maxLength: 2 }).map(pointerTo);
const files = fc.oneof(
  fc.dictionary(name, awkward, { noNullPrototype: true }),
  fc.record({ 'maps/n.png': pointer }, { noNullPrototype: true }),
);
const block = fc.oneof(
  awkward.map((text) => ({ kind: 'prose', text: `p${text}p` })),
  fc.tuple(name, awkward).map(([name, text]) => ({ kind: 'file', name, text })),
  pointer.map((text) => ({ kind: 'file', name: 'sky.hdr', text })),
  fc.tuple(files, awkward).map(([files, title]) => ({
    kind: 'cell',
    id: 'c',
    files,
    settings: title ? { title: `t${title}` } : {},
  })),
  awkward.map((text) => ({ kind: 'predict', question: `q${text}`, options: [`o${text}`, '1'], answer: '1' })),
);

test('any notebook comes back from its Markdown as it was', async () => {
  const holds = fc.property(fc.array(block), (given) => {
    const blocks = given.reduce((all, next) => [...all, distinctFrom(all, next)], []);
    const notebook = { title: 'A # title', front: 'author: made up\n', blocks };
    expect(readMarkdown(writeMarkdown(notebook), 'x.md')).toEqual(notebook);
  });
  await fc.assert(holds, { seed: 20, numRuns: 300 });
});

test('attachments travel in a zip and in a link, and two images of one name stay two', async () => {
  const { attach, fetch } = shelfOfBytes();
  const [one, two] = await Promise.all([[1], [2]].map((bytes) => attach(Uint8Array.from(bytes))));
  const prose = (path, pointer) => ({ kind: 'prose', text: `![a](<${path}>)`, images: { [path]: pointer } });
  const cell = { kind: 'cell', id: 'c', files: { 'a.png': two }, settings: {} };
  const notebook = { title: 'Lab', blocks: [prose('a b.png', one), prose('a b.png', two), cell] };
  const expected = [prose('a b.png', one), prose('a b-2.png', two), cell];
  const file = await writeNotebook(notebook, fetch);
  expect(file.name).toBe('lab.zip');
  expect((await readNotebook([incoming(file.name, file)], attach)).blocks).toEqual(expected);
  expect((await unpackNotebook(await packNotebook(notebook, fetch), attach)).blocks).toEqual(expected);
  await expect(readNotebook([incoming('lab.zip', file.slice(0, 200))], attach)).rejects.toThrow(
    'damaged or cut short',
  );
  await expect(unpackNotebook(await pack({ version: 2 }), attach)).rejects.toThrow('newer version');
});

test('a cell has the shared files that it names, and those that they name', () => {
  const shared = {
    'a.hlsli': '#include "sub/b.hlsli"',
    'sub/b.hlsli': '',
    'data.hlsli': '',
    'draw.ts': "'lit.hlsl'",
  };
  const files = { 'lit.hlsl': '#include "a.hlsli"' };
  expect(Object.keys(projectOf({ files, settings: {} }, shared))).toEqual([
    'draw.ts',
    'lit.hlsl',
    'a.hlsli',
    'sub/b.hlsli',
  ]);
});

test('every cell of the book is the same cell in a notebook', () => {
  for (const cell of [...listCells().values()].map(readCell)) {
    const written = writeMarkdown({ title: 'T', blocks: [blockOf(cell, textsWith(cell), {}, cell.views)] });
    const again = cellOf(readMarkdown(written, cell.id).blocks[0], {});
    expect(
      again.misuses.map(({ id }) => id),
      cell.id,
    ).toEqual(cell.misuses.map(({ id }) => id));
    expect(textsWith(again), cell.id).toEqual({ ...cell.includes, ...textsWith(cell) });
    expect(defaultInputs(again, true), cell.id).toEqual(defaultInputs(cell, true));
  }
}, 120_000);

test('a notebook of version 1 opens whole from its file, its link and a backup', async () => {
  const fixture = (name) => readFileSync(new URL(`../course/fixtures/${name}`, import.meta.url));
  const { attach } = shelfOfBytes();
  const notebook = await readNotebook([incoming('a.zip', fixture('notebook-1.zip'))], attach);
  const { files, solution, settings } = notebook.blocks[4];
  expect(notebook.blocks.map(({ kind }) => kind).join()).toBe(
    'prose,prose,file,file,cell,predict,question,exercise',
  );
  expect([Object.keys(files), solution['old.hlsl'], solution['b.png'], settings.task.picture.hidden]).toEqual(
    [['main.ts', 'old.hlsl', 'maps/a.png'], undefined, files['maps/a.png'], true],
  );
  expect(await unpackNotebook(String(fixture('notebook-link-1.txt')), attach)).toEqual(notebook);
  const { notebooks, attached } = await readBackup(new Blob([fixture('backup-3.fenceline')]));
  expect([notebooks.abc.notebook, attached.length]).toEqual([notebook, 1]);
  expect(JSON.stringify(withoutAnswers(notebook))).not.toMatch(/work\(2\)|b\.png|Because|Tidy|Right|loose/);
});

test('a C++ cell keeps its fences, and data of any kind', async () => {
  const { attach, fetch } = shelfOfBytes();
  const files = {
    'main.cpp': 'int main() {}\n',
    'ring.h': '\n',
    'Models/skull.txt': await attach(Uint8Array.of(49)),
  };
  const notebook = { title: 'Lab', blocks: [{ kind: 'cell', id: 'a', files, settings: {} }] };
  expect(writeMarkdown(notebook).markdown).toContain(`${F}cpp cell=a file=ring.h`);
  const file = await writeNotebook(notebook, fetch);
  expect(await readNotebook([incoming(file.name, file)], attach)).toEqual(notebook);
});

test('a C++ cell runs its own program, with the shared headers that it includes and their sources', () => {
  const shared = {
    'all.ts': '',
    'ring.h': '',
    'ring.cpp': '#include "log.h"',
    'log.h': '',
    'log.cpp': '',
    'sky.cpp': '',
  };
  const namesFor = (files) =>
    Object.keys(projectOf({ files, settings: { program: 'a.cpp' } }, shared)).sort();
  expect(namesFor({ 'a.cpp': '#include "ring.h"\nint main() {}' })).toEqual([
    'a.cpp',
    'log.cpp',
    'log.h',
    'ring.cpp',
    'ring.h',
  ]);
  expect(namesFor({ 'listing.cpp': 'list->Close();' })).toEqual(['all.ts', 'listing.cpp']);
});

test('shared data, and that of a cell whose C++ is shared, come back from a zip, a link and a folder', async () => {
  const { attach, fetch } = shelfOfBytes();
  const [skull, car] = [await attach(Uint8Array.of(49)), await attach(Uint8Array.of(50))];
  const blocks = [
    { kind: 'file', name: 'main.cpp', text: 'int main() { load("skull.txt"); }\n' },
    { kind: 'file', name: 'skull.txt', text: skull },
    { kind: 'cell', id: 'c', files: { 'a.h': '\n', 'car.txt': car }, settings: {} },
  ];
  const notebook = { title: 'Lab', blocks };
  const file = await writeNotebook(notebook, fetch);
  expect(await readNotebook([incoming(file.name, file)], attach)).toEqual(notebook);
  expect(await unpackNotebook(await packNotebook(notebook, fetch), attach)).toEqual(notebook);

  const folder = mkdtempSync(join(tmpdir(), 'notebook-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'c'));
  const beside = { 'skull.txt': '1', 'c/car.txt': '2', 'c/a.h': 'stale', 'notes.txt': '' };
  for (const [name, text] of Object.entries({ ...beside, 'lab.md': writeMarkdown(notebook).markdown }))
    writeFileSync(join(folder, name), text);
  const [subject] = await readSubjects(join(folder, 'lab.md'), {});
  const { data, files } = await subject.program();
  expect([Object.keys(data).sort(), files['a.h']]).toEqual([['car.txt', 'skull.txt'], '\n']);
});

test.each([
  [{ 'draw.ts': '' }, undefined, 'draw.ts'],
  [{ 'draw.ts': '', 'other.ts': '' }, 'other.ts', 'other.ts'],
  [{ 'draw.ts': '' }, 'sample.cpp', 'sample.cpp'],
  [{ 'draw.ts': '' }, 'renamed.cpp', 'sample.cpp'],
  [{ 'all.cpp': 'int main() {}' }, undefined, 'sample.cpp'],
])('beside %j, a cell with C++ whose settings name %s runs %s', (shared, program, runs) => {
  const files = { 'lit.hlsl': '', 'sample.cpp': 'int main() {}' };
  expect(cellOf({ id: 'a', files, settings: { program } }, shared).program).toBe(runs);
});
