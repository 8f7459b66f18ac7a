import { ruleHref } from '../site/href';
import { renderInline } from '../site/markdown';
import { RULE_PAGES } from './pages';

/** A paragraph of Markdown, in which a rule's name in backticks links to its page. */
export async function renderWithRules(text: string): Promise<string> {
  return (await renderInline(text)).replace(/<code>(\w+)<\/code>/g, (code, name: string) =>
    RULE_PAGES.has(name)
      ? `<a class="rule-link" href="${ruleHref(name)}">${name.replaceAll('_', '_<wbr>')}</a>`
      : code,
  );
}
