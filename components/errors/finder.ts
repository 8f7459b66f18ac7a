import { Diagnoser, type Match } from '../../src/errors/diagnose';
import { fill } from '../cell/dom';
import { cardOf } from './cards';

const MOST_CARDS = 30;

const finder = document.querySelector<HTMLElement>('[data-finder]')!;
const field = finder.querySelector('textarea')!;
const status = finder.querySelector('[role=status]')!;
const results = finder.querySelector('ol')!;
const diagnoser = new Diagnoser(JSON.parse(finder.querySelector('script')!.text));

function summaryOf(matches: Match[]): string {
  if (!field.value.trim()) return '';
  if (matches.length === 0)
    return 'Nothing here is recognised. Paste the whole message, with its bracket at the end, or pick a symptom below.';
  if (matches.length === 1) return 'One match.';
  const shown = matches.length > MOST_CARDS ? `, of which the first ${MOST_CARDS} are shown` : '';
  const advice = matches[0].evidence ? ' Start with the first: later ones often follow from it.' : '';
  return `${matches.length} matches${shown}.${advice}`;
}

function update(): void {
  let matches: Match[] = [];
  try {
    matches = diagnoser.diagnose(field.value);
    status.textContent = summaryOf(matches);
  } catch (error) {
    status.textContent = (error as Error).message;
  }
  fill(results, ...matches.slice(0, MOST_CARDS).map((match) => cardOf(match, diagnoser)));
}

/** A link to a folded symptom or note unfolds it. */
function unfoldTarget(): void {
  const details = document.getElementById(location.hash.slice(1))?.closest('details');
  if (details) details.open = true;
}

field.addEventListener('input', update);
for (const button of finder.querySelectorAll('button')) {
  button.addEventListener('click', () => {
    field.value = button.value;
    update();
  });
}
addEventListener('hashchange', unfoldTarget);
// On going back, the browser refills the field without an input event.
addEventListener('pageshow', update);

field.value ||= new URLSearchParams(location.search).get('q') ?? '';
update();
unfoldTarget();
