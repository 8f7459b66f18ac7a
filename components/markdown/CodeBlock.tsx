import '../ui/editor/lines.css';
import type { ComponentChild, VNode } from 'preact';
import { languageOf, nextToken, type Scan } from '../ui/editor/tokens';

/** The file's name chooses its colours. */
export function colouredLines(file: string, text: string, cpp?: boolean): ComponentChild[][] {
  const [language, scan] = [languageOf(file, cpp), {} as Scan];
  return text.split('\n').map((line) => {
    const parts: ComponentChild[] = [];
    for (let from = 0; from < line.length;) {
      const [length, style] = language ? nextToken(line.slice(from), scan, language) : [line.length];
      const token = line.slice(from, (from += length));
      parts.push(style ? <span class={`syntax-${style}`}>{token}</span> : token);
    }
    return parts;
  });
}

/** A listing that is only read. */
export function CodeBlock({ file, text, cpp }: { file: string; text: string; cpp?: boolean }): VNode {
  const lines = colouredLines(file, text.trimEnd(), cpp).map((parts) => [
    <span class="line">{parts}</span>,
    '\n',
  ]);
  return (
    <pre class="code" tabIndex={0}>
      <code>{lines}</code>
    </pre>
  );
}
