import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { afterAll, expect, test } from 'vitest';
import { packedCommand } from '../course/command';
import { settings, sources, vcxproj } from './projects';

const { folder, run, json, write, remove } = packedCommand();
afterAll(remove);

const LOOP = readFileSync('content/reference/frame-loop.cpp', 'utf8');
const lineOf = (text: string, part: string) => text.split('\n').findIndex((line) => line.includes(part)) + 1;
const FRAMES = LOOP.replace('int main()', 'void frames()').replace(
  /.*SetEventOnCompletion.*/,
  '#ifdef WAITS\n$&\n#endif',
);

write({
  'repo/.git/HEAD': '',
  'repo/art/words.txt': 'copied',
  'repo/lib/frames.h': 'void frames();',
  'repo/lib/frames.cpp': FRAMES,
  'repo/game/main.cpp': `#include <fstream>
#include <iostream>
#include <Frames.h>
int main() {
  std::string word;
  std::ifstream("words.txt") >> word;
  std::ifstream shader("red.cso");
  std::cout << word << ' ' << FORCED << ' ' << shader.good() << std::ifstream("../../secret.txt").good() << std::endl;
  frames();
  std::cout << "shut down" << std::endl;
}`,
  'repo/game/first.h': '#define FORCED "forced"',
  'repo/game/red.hlsl': 'float4 main() : SV_Target { return float4(1, 0, 0, 1); }',
  'repo/game/Game.vcxproj': vcxproj(
    sources('main.cpp', '..\\lib\\frames.cpp') +
      settings(
        'ClCompile',
        '<AdditionalIncludeDirectories>..\\lib</AdditionalIncludeDirectories><ForcedIncludeFiles>first.h</ForcedIncludeFiles>',
      ) +
      `<ItemGroup><CopyFileToFolders Include="..\\art\\words.txt" />
      <FxCompile Include="red.hlsl"><ShaderType>Pixel</ShaderType></FxCompile></ItemGroup>`,
  ),
  'secret.txt': 'secret',
  'repo/secret.h': '',
  'secret.h': '',
  'repo/broken.cpp': 'int unknown = nothing;\nint main() { 1 == 2; return missing; }',
  'repo/climbs.cpp': '#include "../secret.h"\nint main() {}',
  'noisy/main.cpp': `int main() {\n${'1 == 2;\n'.repeat(9)}return missing; }`,
  'console/main.cpp': `#include <filesystem>
#include <iostream>
int main() {
  for (auto& entry : std::filesystem::directory_iterator(std::filesystem::current_path()))
    std::cout << entry.path().filename().string() << std::endl;
}`,
  'lab.md': `\`\`\`cpp cell=loop file=loop.cpp\n${LOOP}\n\`\`\`\n`,
});

test('check places a finding and its story in the file that has them', async () => {
  const { status, stdout } = await run(['check', 'repo/game/Game.vcxproj']);
  expect(status).toBe(1);
  expect(stdout).toContain(
    `repo/lib/frames.cpp:${lineOf(FRAMES, 'allocator->Reset')}: error COMMAND_ALLOCATOR_SYNC`,
  );
  expect(stdout).toContain(`(repo/lib/frames.cpp:${lineOf(FRAMES, 'ExecuteCommandLists')})`);
  expect(await json('check', 'repo/game', '-D', 'WAITS', '--frames', '2')).toMatchObject({
    verdict: 'pass',
    diagnostics: [],
  });
});

test('run gives a project its files and its frames, and lets it shut down', async () => {
  const { findings, log } = await json('run', 'repo/game', '-DWAITS', '--size', '64x32', '--out', 'game.png');
  expect(findings).toEqual([]);
  expect(log).toMatchObject([
    { text: 'copied forced 10', file: 'repo/game/main.cpp' },
    { text: 'shut down' },
  ]);
  expect(decode(readFileSync(join(folder, 'game.png')))).toMatchObject({ width: 64, height: 32 });
});

test('all that Clang says is shown, once', async () => {
  const { status, stdout, stderr } = await run(['run', 'repo/broken.cpp', '--out', 'broken.png']);
  expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
  expect(stdout.match(/^\S+ (error|warning)/gm)).toEqual(
    expect.arrayContaining(['repo/broken.cpp:1:15: error', 'repo/broken.cpp:2:29: error']),
  );
  expect(stdout.match(/'nothing'/g)).toHaveLength(1);
  expect(existsSync(join(folder, 'broken.png'))).toBe(false);
  expect(await json('check', 'repo/broken.cpp')).toMatchObject({
    verdict: 'fail',
    findings: [{ rule: 'SYNTAX_ERROR', file: 'repo/broken.cpp', line: 1 }],
  });
});

test('a header outside the root is named, and --root reaches it', async () => {
  const { status, stdout } = await run(['check', 'repo/climbs.cpp']);
  expect(status).toBe(1);
  expect(stdout).toContain('Nothing outside the root, repo, is read, and the program names secret.h.');
  expect((await run(['check', 'repo/climbs.cpp', '--root', '.'])).status).toBe(0);
});

test("a notebook's C++ cell is checked", async () => {
  expect(await json('check', 'lab.md', '--frames', '2')).toMatchObject([{ cell: 'loop', verdict: 'pass' }]);
});

test('warnings do not bury an error', async () => {
  const { stdout } = await run(['check', 'noisy']);
  expect(stdout.match(/: (warning|error): /g)).toEqual([...Array(5).fill(': warning: '), ': error: ']);
  expect(stdout).toContain("5 of Clang's 9 warnings");
  expect((await json('check', 'noisy')).diagnostics).toHaveLength(10);
});

test('a console program sees only its own files, even after an export, and is told once that it has no picture', async () => {
  for (let time = 0; time < 2; time++)
    expect((await run(['export', 'console', '--out', 'console/win'])).status).toBe(0);
  const { stdout, stderr } = await run(['run', 'console', '--out', 'console.png']);
  expect(stdout).toBe('main.cpp\n');
  expect(stderr).toContain('presented no picture');
});
