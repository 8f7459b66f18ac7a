import { decodeReplay } from '../../../src/schedule/replay';
import type { OpenArea } from './area';
import { openCell } from './exercise-cell';

export const open: OpenArea = async (parent, { exercise, text, onChange, onCheck }) => {
  const live = await openCell(parent, exercise, '', false);
  const wanted = exercise.checks.flatMap((check) => (check.check === 'breaks' ? check.rule : []));
  let shown = text;
  let won = false;
  live.on('batch', ({ replay, findings }) => {
    const wins = findings.some(({ rule }) => wanted.includes(rule));
    // Playing on after a win must not cost the student their answer.
    const counts = wins || !won;
    won ||= wins;
    if (!counts || !replay || replay === shown || !decodeReplay(replay)?.schedule.length) return;
    onChange((shown = replay));
    if (wins) onCheck();
  });
  live.beScheduler(text);
  return {
    setText(text) {
      if (text === shown) return;
      won = false;
      live.beScheduler((shown = text));
    },
  };
};
