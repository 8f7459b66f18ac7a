// Shows one pixel's or thread's log: in the editors, in a list, and step by step.
import { counted } from '../../../src/text/counted';
import type { Inspection } from '../../../src/gpu/probing';
import type { LoggedValue } from '../../../src/hlsl/report';
import { el, fill, setText } from '../../cell/dom';
import { lineButton } from '../../cell/messages';
import { Choice } from '../choice';
import type { Shaders } from '../shaders';
import { chipsOf, type ChipContext } from './chips';
import { showValues } from './line-values';
import { faultOf, linesOf, valueText, type LineReadings } from './readings';

export class LogView {
  readonly triangle = new Choice<number>('Triangle', () => this.showTriangle());
  readonly stepper: HTMLElement;
  readonly summary = el('p', { class: 'shader-summary', role: 'status' });
  readonly list = el('details', { class: 'shader-list' }, el('summary', {}, 'All values as a list'));
  log: LoggedValue[] = [];
  private inspection: Inspection = { values: [], discards: [], truncated: false, races: [] };
  private readonly step = el('input', { type: 'range', min: 1, max: 1, value: 1 });
  private readonly reading = el('span', { class: 'reading', 'aria-hidden': 'true' });
  private readonly rows = el('dl', { tabindex: 0, 'aria-label': 'Values by line' });
  private readonly context: ChipContext;

  constructor(
    private readonly shaders: Shaders,
    drawing: Pick<ChipContext, 'isDrawn' | 'draw'>,
  ) {
    const { linearColours } = shaders;
    this.context = { ...drawing, linearColours, expanded: new Set(), changed: () => this.draw() };
    this.stepper = el('label', { class: 'cell-slider' }, el('span', {}, 'Step'), this.step, this.reading);
    this.triangle.element.hidden = true;
    this.list.append(this.rows);
    this.list.addEventListener('toggle', () => this.draw());
    this.step.addEventListener('input', () => {
      const { file, line } = this.log[this.step.valueAsNumber - 1] ?? {};
      this.draw();
      if (file) void shaders.live.reveal(file, line);
    });
  }

  show(inspection: Inspection): void {
    this.inspection = inspection;
    const { values, visible } = inspection;
    const all = new Set([...(visible ?? []), ...values.map(({ invocation }) => invocation)]);
    const options = [...all].map((value, index) => {
      const seen = visible ? (visible.includes(value) ? ', visible' : ', hidden') : '';
      return { value, label: `${index + 1} of ${all.size}${seen}` };
    });
    this.triangle.offer(options);
    this.triangle.element.hidden = all.size < 2;
    this.showTriangle();
  }

  draw(): void {
    const { log, step, shaders, context } = this;
    const lines = linesOf(log, step.valueAsNumber);
    for (const file of shaders.tabs) {
      const own = lines.filter((line) => line.file === file);
      showValues(shaders.live.code.editors.get(file)!, own, context);
    }
    const latest = log[step.valueAsNumber - 1];
    setText(this.reading, latest ? `${step.value} of ${log.length}` : '');
    step.ariaValueText = latest
      ? `Line ${latest.line}: ${latest.label} ${valueText(latest.values, latest.type)}`
      : null;
    if (this.list.open) this.fillList(lines);
  }

  clear(): void {
    this.log = [];
    this.draw();
  }

  private showTriangle(): void {
    const { step, inspection } = this;
    const atEnd = step.value === step.max;
    const chosen = this.triangle.value;
    this.log = inspection.values.filter(({ invocation }) => invocation === chosen);
    step.max = String(Math.max(1, this.log.length));
    if (atEnd) step.value = step.max;
    step.disabled = this.log.length === 0;
    this.summarise();
    this.draw();
  }

  private summarise(): void {
    const { log, inspection, shaders } = this;
    const faulty = log.find(({ values }) => faultOf(values));
    const fault = faulty && faultOf(faulty.values);
    const parts = faulty
      ? [
          el('b', { 'data-fault': fault }, fault === 'nan' ? 'NaN' : 'Infinity'),
          ' first appears in ',
          el('code', {}, faulty.label),
          ', at ',
          lineButton(shaders.live, faulty.line, faulty.file),
          '.',
        ]
      : [log.length > 0 ? `${counted(log.length, 'value')}, all finite.` : 'No shader ran here.'];
    const summary = el(
      'span',
      {},
      ...parts,
      inspection.truncated && ' The log is full, so later values are missing.',
    );
    // A screen reader would read the same words again.
    if (summary.textContent !== this.summary.textContent) fill(this.summary, summary);
  }

  private fillList(lines: LineReadings[]): void {
    const { rows, context } = this;
    const { files } = this.shaders.live;
    const focused = rows.querySelector<HTMLElement>(':focus')?.dataset.key;
    const items = lines.flatMap((readings) => {
      const { file, line } = readings;
      const source = files[file]?.split('\n')[line - 1]?.trim();
      return [
        el('dt', {}, el('span', {}, `${file}:${line} `), el('code', {}, source)),
        el('dd', {}, chipsOf(readings, context)),
      ];
    });
    fill(rows, ...items);
    if (focused) rows.querySelector<HTMLElement>(`[data-key="${CSS.escape(focused)}"]`)?.focus();
  }
}
