// The answer to a prediction has one line for each question.
import type { CheckOf } from '../exercise/checks';
import type { Trial } from './trial';
import { failed, passed, type Outcome } from './verdict';

/** Every number that the text could mean: "1,024" is one thing in London and another in Paris. */
function readings(text: string, unit = ''): number[] {
  const bare = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(unit.toLowerCase(), '')
    .replace(/[\s_']/g, '')
    .replace('−', '-');
  if (!bare) return [];
  const grouped = /^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(bare) ? bare.replaceAll(',', '') : bare;
  return [grouped, bare.replace(',', '.')].map(Number).filter(Number.isFinite);
}

export function judgeQuestion(check: CheckOf<'value' | 'choice'>, { exercise, answer }: Trial): Outcome {
  const reply = answer.split('\n')[exercise.checks.indexOf(check)]?.trim() ?? '';
  if (!reply) return failed('No answer.');
  if (check.is === undefined) return { status: 'teacher', message: 'Saved. It is marked after you hand in.' };
  const values = check.check === 'value' ? readings(reply, check.unit) : [];
  if (check.check === 'value' && values.length === 0) return failed('This is not a number.');
  const means = (meant: string | number): boolean =>
    check.check === 'choice'
      ? reply === meant
      : values.some((value) => Math.abs(value - Number(meant)) <= (check.within ?? 1e-9));
  if (means(check.is)) return passed();
  const mistake = Object.entries(check.mistakes ?? {}).find(([wrong]) => means(wrong));
  return failed(mistake?.[1] ?? `Not ${reply.slice(0, 80)}.`);
}
