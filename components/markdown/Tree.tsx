// Draws Markdown's trees, and those that results-view.ts shares with the feedback file.
import '../../src/course/results.css';
import type { Element, RootContent } from 'hast';
import { h, type ComponentChild, type VNode } from 'preact';
import { href, ruleHref } from '../../src/site/href';
import { AttachedImage } from './AttachedImage';
import { CodeBlock } from './CodeBlock';
import { Formula } from './Formula';

/** GLSL is near enough to HLSL to be coloured as it is. */
const ENDINGS: Record<string, string> = {
  typescript: 'ts',
  javascript: 'ts',
  glsl: 'hlsl',
};

const hasClass = (node: RootContent | undefined, name: string): node is Element =>
  node?.type === 'element' && String(node.properties.className).split(',').includes(name);

const textOf = (node: RootContent): string =>
  node.type === 'element' ? node.children.map(textOf).join('') : node.type === 'text' ? node.value : '';

/** Anyone can write an assignment, so a link leads to this site, the web or an e-mail, or nowhere. */
function safeHref(target: string): string | undefined {
  if (/^\/\w/.test(target)) return href(target);
  return /^(https?|mailto):/.test(target) ? target : undefined;
}

function draw(node: RootContent): ComponentChild {
  if (node.type !== 'element') return textOf(node);
  const { tagName, properties, children } = node;
  const displayMode = tagName === 'pre' && hasClass(children[0], 'language-math');
  if (displayMode || ['katex', 'language-math'].some((name) => hasClass(node, name)))
    return <Formula key={textOf(node)} tex={textOf(node)} displayMode={displayMode} />;
  if (properties.dataPath)
    return <AttachedImage path={String(properties.dataPath)} alt={String(properties.alt)} />;
  const language =
    tagName === 'pre' && /language-(\w+)/.exec(String((children[0] as Element).properties?.className))?.[1];
  if (language) return <CodeBlock file={`listing.${ENDINGS[language] ?? language}`} text={textOf(node)} />;
  const props = Object.fromEntries(
    Object.entries(properties).map(([name, value]) => [
      name === 'className'
        ? 'class'
        : name.replace(/^(data|aria)(.+)/, (_, kind, rest) => `${kind}-${rest.toLowerCase()}`),
      Array.isArray(value) ? value.join(' ') : value,
    ]),
  );
  if (tagName === 'a') props.href = safeHref(String(props.href));
  if (tagName === 'pre') Object.assign(props, { class: props.class ?? 'code plain', tabIndex: 0 });
  const rule = properties.dataRule as string | undefined;
  const link = rule && (
    <a href={ruleHref(rule)} target="_blank">
      {rule}
    </a>
  );
  const drawn = h(tagName, props, link || children.map(draw));
  return tagName === 'table' && !props.class ? (
    <div class="table-scroll" tabIndex={0}>
      {drawn}
    </div>
  ) : (
    drawn
  );
}

export function Tree({ of }: { of: RootContent | RootContent[] }): VNode {
  return <>{[of].flat().map(draw)}</>;
}
