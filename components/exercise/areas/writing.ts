import { el } from '../../cell/dom';
import type { OpenArea } from './area';
import { givenListings } from './given';

export const open: OpenArea = (parent, { exercise, text, onChange }) => {
  const field = el(
    'textarea',
    { class: 'writing', 'aria-label': 'Your answer', placeholder: 'Your answer' },
    text,
  );
  field.addEventListener('input', () => onChange(field.value));
  parent.append(el('div', { class: 'answer-form' }, ...givenListings(exercise), field));
  return {
    setText(text) {
      if (text !== field.value) field.value = text;
    },
  };
};
