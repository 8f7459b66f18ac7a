import type { Exercise } from '../../src/course/exercise/schema';
import { answerView, titleView } from '../../src/course/results-view';
import type { SavedWork } from '../../src/course/saved-work';
import { button, el } from '../cell/dom';
import { pageJudge } from './judge';
import { markdown } from './markdown';
import { show } from './show';

function selfMarking({ checks }: Exercise, saved: SavedWork): HTMLElement {
  const boxes = checks.map(({ id }) =>
    Object.assign(el('input', { type: 'checkbox', value: id }), { checked: saved.work.passed?.includes(id) }),
  );
  const lines = checks.map((check, index) => el('label', {}, boxes[index], show(titleView(check))));
  const view = el('fieldset', { class: 'question' }, el('legend', {}, 'Mark your own answer'), ...lines);
  view.addEventListener('change', () => {
    const met = boxes.filter(({ checked }) => checked).map(({ value }) => value);
    const { text = '' } = saved.work;
    saved.checked(text, met, met.length === checks.length && text.trim() !== '', 'Marked by you');
  });
  return view;
}

export async function solutionView(exercise: Exercise, saved: SavedWork): Promise<HTMLElement> {
  const { kind, explanation = '' } = exercise;
  const view = el('div', { class: 'solution' }, await markdown(explanation));
  if (kind === 'explain') {
    view.append(selfMarking(exercise, saved));
  } else if (kind === 'schedule') {
    view.append(
      button('Play a schedule that breaks it', async () =>
        saved.replace((await pageJudge.solve(exercise)) ?? '', 'Before the solution'),
      ),
    );
  } else if (exercise.solution) {
    view.append(show(answerView(exercise, exercise.solution)));
  }
  return view;
}
