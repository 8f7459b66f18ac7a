// A student's answer to a task, as grading knows it.
import { version } from '../../../package.json';
import { sourcesIn } from '../../project/files';
import { pointersIn } from '../../text/pointers';
import { digest } from '../../text/digest';
import type { Assignment } from '../assignment';
import { attachedTo, type Attached } from '../attached';
import { answerFile, KINDS } from '../exercise/kinds';
import { projectIn } from '../exercise/project-text';
import type { Exercise } from '../exercise/schema';
import { answerTo, type HandIn } from '../hand-in';
import type { Upload } from './uploads';

export interface Answer {
  text: string;
  /** What marks on it are tied to. */
  digest: string;
  /** Changes with all that a verdict depends on: the answer, the exercise and the judge. */
  verdictKey: string;
}

export const NO_ANSWER = digest('');

/** A class is scored anew after every mark, and hashing would be most of that. */
const known = new WeakMap<Exercise, { digest: string; answers: WeakMap<HandIn, Answer | undefined> }>();

export function answerIn(file: Upload | undefined, exercise: Exercise): Answer | undefined {
  if (!file?.handIn) return undefined;
  if (!known.has(exercise))
    known.set(exercise, { digest: digest([version, exercise]), answers: new WeakMap() });
  const { digest: judged, answers } = known.get(exercise)!;
  const { handIn, attached } = file;
  if (!answers.has(handIn)) {
    const text = answerTo(handIn.answers, exercise);
    // The same text is judged otherwise in a hand-in that lacks some of its bytes.
    const lacked = pointersIn(text ?? '').filter((pointer) => !attached?.pointers.includes(pointer));
    answers.set(
      handIn,
      text === undefined
        ? text
        : { text, digest: digest(text), verdictKey: digest([judged, text, ...lacked]) },
    );
  }
  return answers.get(handIn);
}

/** The bytes that judging or running an answer takes. A hand-in is opened again only for those of the student's own. */
export async function attachedFor(
  { attachments }: Assignment,
  { attached }: Upload,
  exercise: Exercise,
  { text }: Pick<Answer, 'text'>,
): Promise<Attached> {
  const hasOwn = pointersIn(text).some(
    (pointer) => !attachments?.[pointer] && attached?.pointers.includes(pointer),
  );
  return attachedTo([exercise, text], { ...(hasOwn && (await attached!.read())), ...attachments });
}

/** The source files that an answer consists of, by name. */
export function answerFiles(
  exercise: Exercise,
  { text }: Pick<Answer, 'text'>,
): [name: string, text: string][] {
  const { id, kind } = exercise;
  const file = kind === 'sync' ? answerFile(exercise) : KINDS[kind].starter;
  if (kind !== 'project') return [[`${id}.${file?.split('.').at(-1) ?? 'txt'}`, text]];
  const { files, prose } = projectIn(text);
  const sources = Object.entries(sourcesIn(files)).map(([name, source]) => [`${id}/${name}`, source]);
  return [...sources, ...(prose ? [[`${id}.md`, prose]] : [])] as [string, string][];
}
