// What is a student's own in an answer, in a form that renaming and reformatting do not change.
import { WinnowFilter } from '@dodona/dolos-core';
import { isCppText } from '../../cpp/names';
import { isProgram } from '../../project/files';
import type { Exercise } from '../exercise/schema';
import { answerFiles } from '../grading/answers';
import { declaredNames, isVariableUse } from '../syntax/names';
import { languageOf, tokensOf, type Language } from '../syntax/tree';

export interface Piece {
  text: string;
  /** Which of the answer's files it is in, and where. */
  file: number;
  start: number;
  end: number;
}

export interface Imprint {
  /** The whole code, normalised. */
  code: string;
  /** The tokens that are in nothing that students were given. */
  own: Piece[];
  /** For each fingerprint, where in `own` its runs begin. */
  prints: Map<number, number[]>;
  /** Those that were not given, each line as its words. */
  comments: (Piece & { foreignWords: number })[];
}

/** A run this long that is also in a given text is given. */
const GIVEN_RUN = 6;
export const PRINT_RUN = 8;
const PRINT_WINDOW = 3;

const winnow = new WinnowFilter(PRINT_RUN, PRINT_WINDOW);
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{1,2}|[\p{L}\p{M}\p{N}]+/gu;
const STYLE = new Set([';', ',', 'const', 'let', 'var']);

function wordsOf(text: string, file = 0): Piece[] {
  return [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    text: word.toLowerCase(),
    file,
    start: index,
    end: index + word.length,
  }));
}

const joined = (pieces: Piece[]): string => pieces.map(({ text }) => text).join(' ');

type Writing = Language | 'prose';

function writingOf(exercise: Exercise, name: string): Writing {
  if (exercise.kind !== 'project') return exercise.kind === 'explain' ? 'prose' : languageOf(exercise);
  if (exercise.cpp && isCppText(name)) return 'cpp';
  return /\.(md|txt)$/i.test(name) ? 'prose' : isProgram(name) ? 'typescript' : 'hlsl';
}

function read(language: Writing, source: string, file = 0): { tokens: Piece[]; comments: Piece[] } {
  if (language === 'prose') return { tokens: wordsOf(source, file), comments: [] };
  const lexed = tokensOf(source, language);
  const declared = declaredNames(lexed, language);
  const tokens = lexed.flatMap(({ kind, text, start, end }, index): Piece | [] => {
    if (STYLE.has(text)) return [];
    const isRenamable = declared.has(text) && isVariableUse(lexed, index);
    const value =
      kind === 'number' ? String(Number(text) || parseFloat(text)) : kind === 'literal' ? '""' : text;
    return { text: isRenamable ? 'name' : value, file, start, end };
  });
  // Whatever lies between two tokens, and is not blank, is a comment.
  const comments = (lexed.length > 0 ? [0, ...lexed.map(({ end }) => end)] : []).flatMap((from, index) =>
    [...source.slice(from, lexed[index]?.start).matchAll(/\S.*/g)].map(({ 0: line, index: at }) => ({
      ...{ text: joined(wordsOf(line)), file },
      ...{ start: from + at, end: from + at + line.length },
    })),
  );
  return { tokens, comments };
}

function runsOf(tokens: Piece[]): string[] {
  return tokens.slice(GIVEN_RUN - 1).map((_, index) => joined(tokens.slice(index, index + GIVEN_RUN)));
}

/** Gives the function that takes an answer's files to their imprint. */
export function imprinter(exercise: Exercise): (files: [name: string, text: string][]) => Imprint {
  const { starter, solution = '', explanation = '', prompt, hints, files } = exercise;
  const texts = [
    prompt,
    ...hints,
    ...Object.values(files),
    ...(exercise.private ? [] : [solution, explanation]),
  ];
  // A prompt may quote any of the languages that the answer is written in.
  const writings = new Set(['.ts', '.cpp', '.hlsl', '.md'].map((name) => writingOf(exercise, name)));
  const given = [
    ...answerFiles(exercise, { text: starter }).map(([name, text]) => read(writingOf(exercise, name), text)),
    ...texts.flatMap((text) => [...writings].map((writing) => read(writing, text))),
  ];
  const givenRuns = new Set(given.flatMap(({ tokens }) => runsOf(tokens)));
  const givenWords = [starter, ...texts].flatMap((text) => wordsOf(text));
  const [givenProse, vocabulary] = [` ${joined(givenWords)} `, new Set(givenWords.map(({ text }) => text))];

  return (sources) => {
    const parts = sources.map(([name, source], file) => read(writingOf(exercise, name), source, file));
    const tokens = parts.flatMap((part) => part.tokens);
    const isGiven = new Uint8Array(tokens.length);
    runsOf(tokens).forEach((run, index) => givenRuns.has(run) && isGiven.fill(1, index, index + GIVEN_RUN));
    const own = tokens.filter((_, index) => !isGiven[index]);
    const prints = new Map<number, number[]>();
    for (const { hash, start } of winnow.fingerprints(own.map(({ text }) => text)))
      if (!prints.get(hash)?.push(start)) prints.set(hash, [start]);
    const comments = parts
      .flatMap((part) => part.comments)
      .filter(({ text }) => text && !givenProse.includes(` ${text} `))
      .map((comment) => {
        const words = comment.text.split(' ');
        return { ...comment, foreignWords: words.filter((word) => !vocabulary.has(word)).length };
      });
    return { code: joined(tokens), own, prints, comments };
  };
}
