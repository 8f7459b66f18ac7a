import type { Exercise } from '../../../src/course/exercise/schema';
import { el } from '../../cell/dom';
import { givenFiles } from './area';

function listing(text: string): HTMLElement {
  return el('pre', { class: 'code plain', tabindex: '0' }, text);
}

export function givenListings(exercise: Exercise): HTMLElement[] {
  return givenFiles(exercise).map(([name, text]) =>
    el('figure', {}, el('figcaption', { class: 'label' }, name), listing(text)),
  );
}
