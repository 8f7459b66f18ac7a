import type { CheckOf } from '../../../src/course/exercise/checks';
import { el } from '../../cell/dom';
import { markdown } from '../markdown';
import type { OpenArea } from './area';
import { givenListings } from './given';

async function questionView(check: CheckOf<'value' | 'choice'>, name: string): Promise<HTMLElement> {
  const ask = await markdown(check.ask);
  if (check.check === 'value') {
    const field = el('input', { name, type: 'text', autocomplete: 'off', size: '14' });
    return el('label', { class: 'question' }, ask, el('span', {}, field, ` ${check.unit ?? ''}`));
  }
  const options = check.options.map(async (value) =>
    el('label', {}, el('input', { name, type: 'radio', value }), await markdown(value)),
  );
  return el('fieldset', { class: 'question' }, el('legend', {}, ask), ...(await Promise.all(options)));
}

export const open: OpenArea = async (parent, { exercise, text, onChange, onCheck }) => {
  const questions = exercise.checks.filter((check) => 'ask' in check);
  const views = await Promise.all(questions.map((check, index) => questionView(check, `q${index}`)));
  const form = el('form', { class: 'answer-form' }, ...givenListings(exercise), ...views);
  parent.append(form);

  function setText(text: string): void {
    const replies = text.split('\n');
    for (const field of form.querySelectorAll('input')) {
      const reply = replies[Number(field.name.slice(1))] ?? '';
      if (field.type === 'radio') field.checked = field.value === reply;
      else if (field.value !== reply) field.value = reply;
    }
  }

  setText(text);
  form.addEventListener('input', () => {
    const replies = new FormData(form);
    onChange(questions.map((_, index) => replies.get(`q${index}`) ?? '').join('\n'));
  });
  form.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    onCheck();
  });
  return { setText };
};
