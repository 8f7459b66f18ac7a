import { expect, test } from 'vitest';
import { planOf } from '../../src/cpp/plan';
import { relisted } from '../../src/project/listing';
import { MAIN, sources, vcxproj } from '../cpp/projects';

const PROJECT = 'app/Paint.vcxproj';
const project = (items) => ({ [PROJECT]: vcxproj(items), 'app/main.cpp': MAIN, 'app/src/Colour.cpp': '' });
const unitsOf = (texts) => planOf(texts, { main: 'app/main.cpp' }).units;

test.each(['app/src/New.cpp', 'New.cpp', 'lib/R&D $(x); 50%.cpp'])(
  '%s is compiled until it is removed',
  (name) => {
    const before = project(sources('main.cpp'));
    const added = relisted(before, { ...before, [name]: '' });
    expect(unitsOf(added)).toEqual(['app/main.cpp', name].sort());
    expect(unitsOf(relisted(added, { ...before, [PROJECT]: added[PROJECT] }))).toEqual(['app/main.cpp']);
  },
);

test.each([
  sources('SRC\\colour.cpp', 'main.cpp'),
  sources('main.cpp;$(ProjectDir)src\\Colour.cpp'),
  `<ItemGroup><ClCompile Include="src\\Colour.cpp"><Optimization>Full</Optimization></ClCompile></ItemGroup>${sources('main.cpp')}`,
])('a removed source leaves %s', (items) => {
  const [before, after] = [project(items), project(items)];
  delete after['app/src/Colour.cpp'];
  expect(unitsOf(relisted(before, after))).toEqual(['app/main.cpp']);
});

test('a project file stands if a pattern covers the source, or if it came with it', () => {
  const before = project(sources('main.cpp', 'src\\*.cpp'));
  const covered = { ...before, 'app/src/New.cpp': '' };
  expect(relisted(before, covered)).toEqual(covered);
  const imported = { ...project(sources('main.cpp')), 'app/old.cpp': '' };
  expect(relisted(before, imported)).toEqual(imported);
});
