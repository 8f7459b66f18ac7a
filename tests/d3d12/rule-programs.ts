import { programOf } from '../../src/cell/cell';
import { examplesOf } from '../../src/rules/examples';
import { RULE_PAGES } from '../../src/rules/pages';

/** A run has nothing to say of these. tests/content and tests/rules try them. */
export const NOT_OF_A_RUN = [
  'SHADER_WARNING',
  'SHADER_LOOP_LIMIT',
  'GROUP_RACE',
  'ADAPTER_LIMIT',
  'WORK_SKIPPED',
];

/** The two programs of each rule. */
export const RULE_PROGRAMS = Object.fromEntries(
  [...RULE_PAGES.values()].flatMap((page) => {
    const examples = examplesOf(page);
    if (!examples || NOT_OF_A_RUN.includes(page.name)) return [];
    const [failing, fixed] = [examples.failing, examples.fixed].map((cell) => programOf(cell, cell.tabs));
    return [[page.name, { failing, fixed }]];
  }),
);
