// Keeps a .vcxproj's list of sources in step with the files of its project.
import { isCppSource } from '../cpp/names';
import { isVcxproj, projectIn } from '../cpp/options';
import { foldersUp, joinPath, matcherOf, pathUnder } from '../cpp/paths';
import type { Texts } from './files';

/** An item with its line, if it has one to itself. The group is what it includes. */
const SOURCE_ITEM =
  /(?:\n[ \t]*)?<ClCompile\s[^<>]*?\bInclude="([^"]*)"[^<>]*?(?:\/>|>[^]*?<\/ClCompile\s*>)/g;
const OWN_FOLDER = /\$\((ProjectDir|MSBuildThisFileDirectory)\)/i;

/** As MSBuild writes the characters that mean something to it, or to XML. */
const escaped = (path: string): string =>
  path.replace(/[%$@;'&]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);

function pathOf(project: string, written: string): string {
  const path = written
    .trim()
    .replace(OWN_FOLDER, './')
    .replace(/%([0-7][\da-f])/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  return joinPath(joinPath(project, '..'), path);
}

function lists(project: string, text: string, source: string): boolean {
  return [...text.matchAll(SOURCE_ITEM)]
    .flatMap(([, included]) => included.split(';'))
    .some((written) => matcherOf(pathOf(project, written))(source));
}

function without(project: string, text: string, source: string): string {
  return text.replace(SOURCE_ITEM, (item, included: string) => {
    const rest = included
      .split(';')
      .filter((written) => pathOf(project, written).toLowerCase() !== source.toLowerCase());
    return rest.length > 0 ? item.replace(`"${included}"`, () => `"${rest.join(';')}"`) : '';
  });
}

/** It gets a group of its own, since any other may have a condition. */
function including(project: string, text: string, sources: string[]): string {
  const folders = foldersUp(joinPath(project, '..'));
  const items = sources.map((source) => {
    const up = folders.findIndex((folder) => pathUnder(folder, source));
    const path = '../'.repeat(up) + pathUnder(folders[up], source);
    return `    <ClCompile Include="${escaped(path).replaceAll('/', '\\')}" />\n`;
  });
  const group = `  <ItemGroup>\n${items.join('')}  </ItemGroup>\n`;
  return text.replace(/<\/Project>(?![^]*<\/Project>)/, (end) => group + end);
}

/** `texts`, with the sources that have come and gone since `before` listed and unlisted. A new project file stands. */
export function relisted(before: Texts, texts: Texts): Texts {
  const onlyIn = (one: Texts, other: Texts): string[] =>
    Object.keys(one).filter((name) => isCppSource(name) && !(name in other));
  const result = { ...texts };
  const projects = Object.keys(texts).filter(isVcxproj);
  for (const project of projects.filter((name) => texts[name] === before[name]))
    for (const source of onlyIn(before, texts)) result[project] = without(project, result[project], source);
  const added = onlyIn(texts, before).filter(
    (source) => !projects.some((project) => lists(project, result[project], source)),
  );
  const main = projectIn(texts);
  if (main && texts[main] === before[main] && added.length > 0)
    result[main] = including(main, result[main], added);
  return result;
}
