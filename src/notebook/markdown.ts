// A notebook as Markdown. Attachments are not in the text: they lie beside it, a cell's own in a folder of its name.
import { parse, stringify } from 'yaml';
import type * as z from 'zod';
import { isCppText } from '../cpp/names';
import {
  attachmentsIn,
  cleanText,
  editsFrom,
  isPointer,
  isCppProject,
  isProgram,
  REMOVED,
  isShader,
  sourcesIn,
  withEdits,
  type Texts,
} from '../project/files';
import { LIMITS, nameProblem } from '../project/names';
import { InputError } from '../text/input-error';
import { readYaml } from '../text/yaml';
import { BREAK, fenced, piecesOf, type Fence } from './fences';
import { imagePathsIn, withImagePaths } from './images';
import {
  cellsIn,
  distinctFrom,
  freeName,
  NOTEBOOK_LIMITS,
  NOTEBOOK_VERSION,
  sharedFilesIn,
  type Block,
  type CellBlock,
  type Notebook,
} from './notebook';
import { cellSettingsSchema, exerciseSchema, predictionSchema, questionSchema } from './settings';
import type { Written } from './written';

/** Blocks that are one YAML value, by the word that marks their fence. */
const FORMS = {
  predict: predictionSchema,
  question: questionSchema,
  exercise: exerciseSchema,
} satisfies Partial<Record<Block['kind'], z.ZodType>>;

const FRONT_MATTER = /^---\n((?:[\w-]+:.*\n)(?:.*\n)*?)---(?:\n|$)/;
const VERSION = /^fenceline:[ \t]*(.*)\n/m;
const TITLE = /^\s*# +(.+)\n?/;

const formOf = (words: Fence['words']): keyof typeof FORMS | undefined =>
  (Object.keys(FORMS) as (keyof typeof FORMS)[]).find((kind) => kind in words);
/** A slip in one of these must not turn an answer into prose that everyone gets. */
const MARKS = ['cell', 'file', 'prose', 'solution', 'solutions', 'task', ...Object.keys(FORMS)];
const WORDS = ['cell', 'file', 'prose', 'solution', 'removed', 'attached', 'eol', ...Object.keys(FORMS)];
const isOurs = (words: Fence['words']): boolean => MARKS.some((word) => word in words);
const blankLines = (text: string): string => text.replace(/[^\n]/g, '');

/** `path` is for messages, and gives a notebook with no heading its title. Throws an `InputError` with the line. */
export function readMarkdown({ markdown, attachments }: Written, path: string): Notebook {
  const refuse = (line: number, cause: string): InputError => new InputError(`${path}:${line}: ${cause}`);
  const whole = cleanText(markdown);
  const [matter = '', fields = ''] = FRONT_MATTER.exec(whole) ?? [];
  const version = Number(VERSION.exec(fields)?.[1] ?? NOTEBOOK_VERSION);
  if (version > NOTEBOOK_VERSION)
    throw new InputError(`${path} has format version ${version}, which needs a newer Fenceline.`);
  if (version !== NOTEBOOK_VERSION) throw refuse(2, `the version must be ${NOTEBOOK_VERSION}.`);
  const [heading = '', title = path.replace(/^.*[/\\]|\.\w+$/g, '')] =
    TITLE.exec(whole.slice(matter.length)) ?? [];
  const body = blankLines(matter + heading) + whole.slice(matter.length + heading.length);

  const blocks: Block[] = [];
  const cells = new Map<string, CellBlock>();
  const seen = new Set<string>();
  const checked = <T>(schema: z.ZodType<T>, { text, line }: Fence): T =>
    readYaml(path, text.trim() ? text : '{}', schema, InputError, line).data;

  function take(fence: Fence): void {
    const { words, text, line } = fence;
    const { cell: id, file: name } = words;
    const form = formOf(words);
    // The first is the language.
    const unknown = Object.keys(words).find(
      (word, index) => !WORDS.includes(word) && (index > 0 || MARKS.includes(word)),
    );
    if (unknown)
      throw refuse(
        line,
        `"${unknown}" means nothing here. Write cell=ID, file=NAME, solution, predict, question or exercise.`,
      );
    if ('solution' in words && (id === undefined || name === undefined))
      throw refuse(line, 'a solution needs its cell and its file, as in cell=ID file=NAME solution.');
    if ('prose' in words) return void blocks.push({ kind: 'prose', text });
    if (form) return void blocks.push({ kind: form, ...checked<object>(FORMS[form], fence) } as Block);
    if (id !== undefined && !/^[\p{L}\p{N}_-]{1,120}$/u.test(id))
      throw refuse(line, 'a cell’s id is letters, digits and hyphens.');
    if (name === undefined && !('yaml' in words || 'yml' in words))
      throw refuse(line, 'give the block its file’s name, as in file=lit.hlsl.');
    if (name !== undefined && nameProblem(name)) throw refuse(line, nameProblem(name)!);
    if (text.length > LIMITS.textLength) throw refuse(line, `a text may be ${LIMITS.textLength / 1e6} MB.`);
    const place = JSON.stringify([id, name, 'solution' in words]);
    if (seen.has(place))
      throw refuse(line, `${id ? `the cell ${id}` : 'the notebook'} already has ${name ?? 'its settings'}.`);
    seen.add(place);
    if ('attached' in words && !Object.hasOwn(attachments, name))
      throw refuse(line, `${name} should lie beside the notebook. Open the zip that holds them both.`);
    if (id === undefined) return void blocks.push({ kind: 'file', name, text });

    if (!cells.has(id)) blocks.push(cells.set(id, { kind: 'cell', id, files: {}, settings: {} }).get(id)!);
    const cell = cells.get(id)!;
    if (name === undefined) cell.settings = (checked(cellSettingsSchema, fence), parse(text) ?? {});
    else if ('solution' in words) (cell.solution ??= {})[name] = 'removed' in words ? REMOVED : text;
    else cell.files[name] = text;
    const programs = Object.keys(cell.files).filter(isProgram);
    if (programs.length > 1)
      throw refuse(line, `a cell runs one program, and ${id} has ${programs.join(' and ')}.`);
  }

  for (const piece of piecesOf(body, isOurs, path)) {
    if ('prose' in piece) blocks.push({ kind: 'prose', text: piece.prose });
    else take(piece);
    if (blocks.length > NOTEBOOK_LIMITS.blocks)
      throw new InputError(`${path} has over ${NOTEBOOK_LIMITS.blocks} blocks.`);
  }
  attach(blocks, cells, attachments);
  // The file has only what a solution changes.
  for (const cell of cells.values()) if (cell.solution) cell.solution = withEdits(cell.files, cell.solution);
  const front = fields.replace(VERSION, '');
  return { title: title.trim().slice(0, NOTEBOOK_LIMITS.titleLength), ...(front && { front }), blocks };
}

/** The names that its `attached` fences hold a place for. */
export function attachedIn(markdown: string, path: string): string[] {
  return [...piecesOf(cleanText(markdown), isOurs, path)].flatMap((piece) =>
    'words' in piece && 'attached' in piece.words ? (piece.words.file ?? []) : [],
  );
}

export const SOLUTION_FOLDER = '.solution';

/** Each goes to the prose that shows it or the cell whose folder it is in. Any other is shared. */
function attach(blocks: Block[], cells: Map<string, CellBlock>, attachments: Texts): void {
  const shown = new Set<string>();
  for (const block of blocks.filter((block) => block.kind === 'prose'))
    for (const path of imagePathsIn(block.text).filter((path) => Object.hasOwn(attachments, path))) {
      (block.images ??= {})[path] = attachments[path];
      shown.add(path);
    }
  for (const [path, pointer] of Object.entries(attachments)) {
    const [, folder = '', name] = /^([^/]+)\/(.+)$/.exec(path) ?? [];
    const [cell, solved] = [
      cells.get(folder),
      folder.endsWith(SOLUTION_FOLDER) && cells.get(folder.slice(0, -SOLUTION_FOLDER.length)),
    ];
    if (cell) cell.files[name] = pointer;
    else if (solved) (solved.solution ??= {})[name] = pointer;
    else if (!shown.has(path) && !blocks.some((block) => block.kind === 'file' && block.name === path))
      blocks.push({ kind: 'file', name: path, text: pointer });
  }
  for (const block of blocks)
    if (block.kind === 'file' && Object.hasOwn(attachments, block.name)) block.text = attachments[block.name];
}

function languageOf(name: string, inCpp = false): string {
  if (isProgram(name)) return 'ts';
  if (/\.(cpp|cc|cxx|hpp)$/i.test(name) || (inCpp && isCppText(name))) return 'cpp';
  return isShader(name) ? 'hlsl' : 'text';
}

function isPlainProse(text: string): boolean {
  try {
    const [piece, ...others] = piecesOf(text, isOurs);
    return others.length === 0 && 'prose' in piece && piece.prose === text;
  } catch {
    return false;
  }
}

const yamlOf = (value: unknown): string => stringify(value, { lineWidth: 0, aliasDuplicateObjects: false });

export function writeMarkdown({ title, front = '', blocks }: Notebook): Written {
  const attachments: Texts = {};
  const parts = [`---\nfenceline: ${NOTEBOOK_VERSION}\n${front}---`, `# ${title}`];
  const named: Block[] = [];
  const [sharedFiles, cellIds] = [sharedFilesIn(blocks), new Set(cellsIn(blocks).map(({ id }) => id))];
  const files = (texts: Texts, words: Fence['words'], folder: string, flags = {}): void => {
    for (const [file, text] of Object.entries(sourcesIn(texts)))
      parts.push(
        text === REMOVED
          ? fenced('text', { ...words, file, ...flags, removed: '' }, '')
          : fenced(languageOf(file, isCppProject(texts)), { ...words, file, ...flags }, text),
      );
    for (const [file, pointer] of Object.entries(attachmentsIn(texts))) attachments[folder + file] = pointer;
  };
  for (const given of blocks) {
    const block = distinctFrom(named, given);
    if (block.kind === 'prose') {
      let text = block.text.replace(/^\s*\n/, '').trimEnd();
      if (!text) continue;
      for (const path of imagePathsIn(text).filter(
        (path) => block.images && Object.hasOwn(block.images, path),
      )) {
        const pointer = block.images![path];
        const isTaken = (other: string): boolean =>
          (attachments[other] ?? sharedFiles[other] ?? pointer) !== pointer;
        // In a cell's folder it would be taken for one of the cell's files.
        const wanted = cellIds.has(path.split('/')[0]) ? `images/${path}` : path;
        const free = isTaken(wanted)
          ? freeName(wanted, Object.keys({ ...attachments, ...sharedFiles }).filter(isTaken))
          : wanted;
        if (free !== path) text = withImagePaths(text, (other) => (other === path ? free : other));
        attachments[free] = pointer;
      }
      if (named.at(-1)?.kind === 'prose') parts.push(BREAK);
      // Prose that would be read as something else, as with a fence left open, is itself fenced.
      parts.push(isPlainProse(text) ? text : fenced('markdown', { prose: '' }, text));
    } else if (block.kind === 'file') {
      // An attachment's block is empty, and only holds its place.
      const isAttached = isPointer(block.text);
      if (isAttached) attachments[block.name] = block.text;
      parts.push(
        fenced(
          languageOf(block.name),
          { file: block.name, ...(isAttached && { attached: '' }) },
          isAttached ? '' : block.text,
        ),
      );
    } else if (block.kind === 'cell') {
      const { id, settings, solution = block.files } = block;
      const yaml = yamlOf(settings);
      if (yaml !== '{}\n' || Object.keys(sourcesIn(block.files)).length === 0)
        parts.push(fenced('yaml', { cell: id }, yaml));
      files(block.files, { cell: id }, `${id}/`);
      files(editsFrom(block.files, solution), { cell: id }, `${id}${SOLUTION_FOLDER}/`, { solution: '' });
    } else {
      const { kind, ...form } = block;
      parts.push(fenced('yaml', { [kind]: '' }, yamlOf(form)));
    }
    named.push(block);
  }
  return { markdown: `${parts.join('\n\n')}\n`, attachments };
}
