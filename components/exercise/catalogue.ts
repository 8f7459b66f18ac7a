import { BOOK_SCOPE } from '../../src/course/saved-work';
import { progressOf, showProgress } from './progress';
import { storedWork } from './storage';

const catalogue = document.querySelector('.catalogue')!;
const filters = catalogue.querySelector('.filters')!;
const rows = [...catalogue.querySelectorAll('li')];
const picking = catalogue.classList.contains('picking');

function matches(row: HTMLElement): boolean {
  const [search, withoutGpu] = filters.querySelectorAll('input');
  const text = `${row.textContent} ${row.dataset.id} ${row.dataset.chapter}`.toLowerCase();
  return (
    search.value
      .toLowerCase()
      .split(/\s+/)
      .every((word) => text.includes(word)) &&
    [...filters.querySelectorAll('select')].every(
      ({ name, value }) => !value || row.dataset[name] === value,
    ) &&
    !(withoutGpu.checked && 'gpu' in row.dataset)
  );
}

function refresh(): void {
  for (const row of rows) {
    if (!picking) showProgress(row, progressOf(storedWork(BOOK_SCOPE, row.dataset.id!)));
    row.hidden = !matches(row);
  }
  const shown = rows.filter(({ hidden }) => !hidden).length;
  const solved = rows.filter(({ dataset }) => dataset.progress === 'solved').length;
  const count = `${shown < rows.length ? `${shown} of ` : ''}${rows.length} exercises`;
  catalogue.querySelector('.count')!.textContent = picking ? count : `${count}. You have solved ${solved}.`;
}

filters.addEventListener('input', refresh);
addEventListener('storage', refresh);
addEventListener('pageshow', refresh);
refresh();
