import { programOf } from '../../src/cell/cell';
import { RULES } from '../../src/d3d12/rules';
import { examplesOf } from '../../src/rules/examples';
import { RULE_PAGES } from '../../src/rules/pages';

/** The two programs of each rule. Cell files for faults outside the model are left to tests/content. */
export const RULE_PROGRAMS = Object.fromEntries(
  [...RULE_PAGES.values()].flatMap((page) => {
    const examples = examplesOf(page);
    if (!examples || (examples.listed && !(page.name in RULES))) return [];
    const [failing, fixed] = [examples.failing, examples.fixed].map((cell) => programOf(cell, cell.tabs));
    return [[page.name, { failing, fixed }]];
  }),
);
