// The names that a project's files may have, and how its texts name one another.
import { filesWhere, isPointer, isProgram, isRunnable, type Texts } from './files';

export const LIMITS = { files: 500, nameLength: 200, textLength: 2_000_000, attachedBytes: 64 << 20 };

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** What is wrong with it, if anything. A name must also do as a path on any system, and in a zip. */
export function nameProblem(name: string): string | undefined {
  const forbidden = /[\p{Cc}\\:*?"<>|`]|^#/u.exec(name)?.[0];
  if (forbidden)
    return `A file’s name cannot ${forbidden === '#' ? 'start with' : 'have'} ${JSON.stringify(forbidden)}.`;
  if (name.length > LIMITS.nameLength) return `A file’s name may have ${LIMITS.nameLength} characters.`;
  if (name.split('/').some((part) => /^\.*$|^ | $/.test(part)))
    return 'Write a name such as lit.hlsl, or with its folder, shaders/lit.hlsl.';
  return /\.\w+$/.test(name) ? undefined : 'A file’s name needs an ending, such as .hlsl.';
}

/** Why a file cannot be given this name in this project. `old` is its present name. */
export function newNameProblem(texts: Texts, name: string, old?: string): string | undefined {
  const others = Object.keys(texts).filter((other) => other !== old);
  const twin = others.find((other) => other.toLowerCase() === name.toLowerCase());
  const ending = (path: string): string => path.split('.').at(-1)!.toLowerCase();
  if (twin) return `There is already a file ${twin}.`;
  const program = others.find(isProgram) ?? others.find(isRunnable);
  if (old && (isProgram(old) || (isRunnable(old) && !program)) && !isRunnable(name))
    return 'The program’s name must end in .ts, or in .cpp for C++.';
  if (old && isPointer(texts[old]) && ending(old) !== ending(name))
    return `The name must end in .${ending(old)}.`;
  if (isProgram(name) && program && !(old && isProgram(old)))
    return `A cell runs one program, and this one has ${program}.`;
  return others.length >= LIMITS.files ? `A cell may have ${LIMITS.files} files.` : nameProblem(name);
}

/** Matches the file's name, with or without folders, between quotes or angle brackets. */
function mentionsOf(name: string): RegExp {
  const literal = baseName(name).replace(/[^\w\s]/g, '\\$&');
  return new RegExp(String.raw`(?<=["'\x60<])(?:[^"'\x60<>\n]{0,200}[/\\])?${literal}(?=["'\x60>])`, 'g');
}

export function mentions(text: string, name: string): boolean {
  return text.includes(baseName(name)) && mentionsOf(name).test(text);
}

/** Those of `available` that `texts` name, and those that they name. A glTF brings the attachments beside it. */
export function namedFrom(texts: Texts, available: Texts): Texts {
  const found = new Map(Object.entries(texts));
  for (const [from, text] of found) {
    const folder =
      /\.gltf$/i.test(from) && !(from in texts) ? from.slice(0, -baseName(from).length) : undefined;
    for (const [name, other] of Object.entries(available)) {
      const beside = folder !== undefined && isPointer(other) && name.startsWith(folder);
      if (!found.has(name) && (beside || mentions(text, name))) found.set(name, other);
    }
  }
  return filesWhere(available, (name) => found.has(name) && !(name in texts));
}

/** The file keeps its place, and the texts that named it follow, unless they could mean another. */
export function renamed(texts: Texts, old: string, name: string): Texts {
  const isAlone = Object.keys(texts).every((other) => other === old || baseName(other) !== baseName(old));
  const follow = (text: string): string =>
    text.replace(mentionsOf(old), (mention) => (isAlone || mention === old ? name : mention));
  return Object.fromEntries(
    Object.entries(texts).map(([file, text]) => [file === old ? name : file, follow(text)]),
  );
}
