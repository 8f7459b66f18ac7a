import { describe, expect, test } from 'vitest';
import { readCpp } from '../../src/project/cpp-importing';
import { attachmentsIn } from '../../src/project/files';
import { joined, unpacked } from '../../src/project/importing';
import { LIMITS, newNameProblem } from '../../src/project/names';
import { portingHint } from '../../src/project/porting';
import { writeZip } from '../../src/project/zip';
import { pointerTo } from '../../src/text/pointers';
import { MAIN, sources, vcxproj } from '../cpp/projects';

async function read(files: Record<string, BlobPart>, options = {}) {
  const incoming = Object.entries(files).map(([path, part]) => ({
    path,
    read: async () => new Blob([part]),
  }));
  return readCpp(await unpacked(incoming), async (bytes) => pointerTo(bytes), options);
}
const namesIn = (texts) => Object.keys(texts).sort();

const SOLUTION = {
  'Book/Box/Box.vcxproj': vcxproj(sources('Box.cpp', '..\\Common\\App.cpp')),
  'Book/Box/Box.vcxproj.user': '',
  'Book/Box/Box.cpp': `#include "../Common/app.h"\n${MAIN}auto a = L"../Textures/wood.dds", b = L"Shaders\\\\box.hlsl";`,
  'Book/Box/Shaders/box.hlsl': '',
  'Book/Box/Models/skull.txt': '1 2 3\r\n',
  'Book/Box/x64/Debug/Box.obj': Uint8Array.of(0),
  'Book/Box/.vs/Box.suo': Uint8Array.of(0),
  'Book/Common/App.cpp': '',
  'Book/Common/App.h': '#include "Deeper.tpp"',
  'Book/Common/Deeper.tpp': '',
  'Book/Common/Unused.cpp': '',
  'Book/Textures/wood.dds': Uint8Array.of(1),
  'Book/Textures/stone.dds': Uint8Array.of(2),
  'Book/Sky/Sky.vcxproj': vcxproj(sources('Sky.cpp')),
  'Book/Sky/Sky.cpp': MAIN,
  'Book/packages/Sdk/include/d3d12.h': '',
  'Book/docs/site.js': '',
};

describe('a folder of C++', () => {
  test('with several projects asks which, and then gives what that one needs', async () => {
    await expect(read(SOLUTION)).rejects.toMatchObject({ projects: ['Box/Box.vcxproj', 'Sky/Sky.vcxproj'] });
    for (const files of [SOLUTION, { 'all.zip': await writeZip(Object.entries(SOLUTION)) }]) {
      const { texts } = await read(files, { project: 'Box/Box.vcxproj' });
      expect(namesIn(texts)).toEqual([
        ...['Box/Box.cpp', 'Box/Box.vcxproj', 'Box/Models/skull.txt', 'Box/Shaders/box.hlsl'],
        ...['Common/App.cpp', 'Common/App.h', 'Common/Deeper.tpp', 'Textures/wood.dds'],
      ]);
      expect(attachmentsIn(texts)).toEqual({
        'Box/Models/skull.txt': pointerTo(new TextEncoder().encode('1 2 3\r\n')),
        'Textures/wood.dds': pointerTo(Uint8Array.of(1)),
      });
    }
  });

  test('leaves out data that has no room, unless the code names it', async () => {
    const video = new Uint8Array(LIMITS.attachedBytes + 1);
    const { texts, leftOut } = await read({ 'a.cpp': MAIN, 'demo.mp4': video, 'mesh.obj': 'v', LICENSE: '' });
    expect([namesIn(texts), leftOut]).toEqual([['a.cpp', 'mesh.obj'], ['demo.mp4']]);
    await expect(read({ 'a.cpp': `${MAIN}auto a = "demo.mp4";`, 'demo.mp4': video })).rejects.toThrow(
      /demo.mp4: .*64 MB/,
    );
  });

  test('keeps its name if it is a library', async () => {
    const library = { 'lib/README.md': '', 'lib/ring.cpp': '', 'lib/ring.h': '' };
    expect(namesIn((await read(library, { joinsCpp: true })).texts)).toEqual(namesIn(library));
    const { texts } = await read({ ...library, 'lib/main.cpp': `#include "ring.h"\n${MAIN}` });
    expect(namesIn(texts)).toEqual(['main.cpp', 'ring.cpp', 'ring.h']);
  });

  test('may have scripts, but not at its top', async () => {
    expect(namesIn((await read({ 'main.cpp': MAIN, 'docs/search.js': '' })).texts)).toEqual(['main.cpp']);
    const port = { 'port/A.vcxproj': vcxproj(sources('a.cpp')), 'port/a.cpp': MAIN };
    expect(await read({ 'main.ts': '', ...port })).toBeUndefined();
  });

  test('with no program joins only a C++ cell', async () => {
    const files = { 'util.cpp': 'int a;', 'level.json': '{}' };
    expect(await read(files)).toBeUndefined();
    expect(await read({ 'main.ts': '', 'port.cpp': MAIN }, { joinsCpp: true })).toBeUndefined();
    const { texts } = await read(files, { joinsCpp: true });
    expect([texts['util.cpp'], namesIn(attachmentsIn(texts))]).toEqual(['int a;', ['level.json']]);
  });
});

describe('a cell has one program', () => {
  const cpp = { 'main.cpp': MAIN, 'util.cpp': '', 'util.h': '', 'a.vcxproj': '', 'lit.hlsl': '' };

  test.each([
    [
      { 'main.ts': '', 'lit.hlsl': '', 'sky.hlsl': '' },
      { 'a.cpp': `${MAIN}"lit.hlsl"` },
      ['a.cpp', 'lit.hlsl'],
    ],
    [cpp, { 'main.cpp': `${MAIN} ` }, namesIn(cpp)],
    [cpp, { 'more.cpp': '' }, namesIn({ ...cpp, 'more.cpp': '' })],
    [cpp, { 'other.cpp': MAIN }, ['other.cpp']],
    [cpp, { 'main.cpp': MAIN, 'b.cpp': '', 'b.h': '' }, ['b.cpp', 'b.h', 'main.cpp']],
    [cpp, { 'main.ts': '' }, ['lit.hlsl', 'main.ts']],
  ])('when files come (%#)', (project, incoming, names) =>
    expect(namesIn(joined(project, incoming))).toEqual(names),
  );

  test('when its main file comes without its folder', () => {
    const project = { 'src/main.cpp': MAIN, 'src/a.cpp': '', 'src/a.h': '' };
    expect(joined(project, { 'Main.cpp': `${MAIN} `, 'a.h': 'new', 'b.h': '' })).toEqual({
      ...{ 'src/main.cpp': `${MAIN} `, 'src/a.cpp': '', 'src/a.h': 'new', 'b.h': '' },
    });
  });

  test('when files are named', () => {
    expect(newNameProblem(cpp, 'more.cpp')).toBeUndefined();
    expect(newNameProblem(cpp, 'main.ts')).toMatch('one program');
    expect(newNameProblem({ 'main.ts': '' }, 'main.cpp', 'main.ts')).toBeUndefined();
    expect(newNameProblem({ 'main.cpp': '' }, 'main.ts', 'main.cpp')).toBeUndefined();
    expect(newNameProblem({ 'main.cpp': '' }, 'main.txt', 'main.cpp')).toMatch('must end in');
  });
});

test.each([
  [`#include <windows.h>\n${MAIN}`, 'program'],
  ['class Ring {\npublic:\n  int size;\n};', 'piece'],
  ['while (true) { const auto done = fence->GetCompletedValue(); }', 'piece'],
  ['const list = make();\nlist->Close();', undefined],
])('pasted C++ is told from a slip in TypeScript: %j', (text, cpp) => {
  expect(portingHint(text, true).language).toBe('C++');
  expect(portingHint(text, true).cpp).toBe(cpp);
});
