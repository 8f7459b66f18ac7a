import { allPassed } from '../../../src/course/judge/verdict';
import type { OpenArea } from './area';
import { ANSWER_TAB, openCell, showFailure } from './exercise-cell';

export const open: OpenArea = async (parent, { exercise, text, onChange }) => {
  const live = await openCell(parent, exercise, text, true);
  live.on('texts', () => onChange(live.texts[ANSWER_TAB]));
  return {
    setText(text) {
      if (text === live.texts[ANSWER_TAB]) return;
      live.setTexts({ [ANSWER_TAB]: text });
      live.run();
    },
    showVerdict: (verdict) => (allPassed(verdict) ? live.run() : showFailure(live, exercise, verdict)),
  };
};
