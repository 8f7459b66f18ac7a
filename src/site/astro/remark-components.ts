// Lets MDX use any components/*/Name.astro without an import.
import { globSync } from 'node:fs';
import { basename, resolve, sep } from 'node:path';
import { parse } from 'acorn';
import type { Program } from 'estree';
import type { Code, Root } from 'mdast';
import type { MdxJsxAttribute, MdxJsxFlowElement, MdxjsEsm } from 'mdast-util-mdx';
import { visit } from 'unist-util-visit';
import type { VFile } from 'vfile';
import { contentError } from '../source.ts';
import { sourceOf } from './source-of.ts';

/** What MDX declares, and the keywords that can start an expression. */
const ALWAYS_KNOWN = ['props', 'frontmatter', 'await', 'new', 'typeof', 'true', 'false', 'null'];

function attribute(name: string, value: string): MdxJsxAttribute {
  return { type: 'mdxJsxAttribute', name, value };
}

/** A fenced block is a Listing, and `title="…"` or `mark="…"` after its language are the Listing's. */
function listingOf({ lang, meta, value, position }: Code): MdxJsxFlowElement {
  const given = Array.from((meta ?? '').matchAll(/(\w+)="([^"]*)"/g), ([, name, text]) =>
    attribute(name, text),
  );
  const attributes = [attribute('code', value), attribute('lang', lang ?? ''), ...given];
  return { type: 'mdxJsxFlowElement', name: 'Listing', attributes, children: [], position };
}

function namesDeclaredIn(tree: Root): string[] {
  return tree.children
    .flatMap((node) => (node.type === 'mdxjsEsm' ? node.data!.estree!.body : []))
    .flatMap((statement) => (statement.type === 'ImportDeclaration' ? statement.specifiers : []))
    .map(({ local }) => local.name);
}

function importOf(name: string, source: string | undefined): MdxjsEsm {
  const paths = globSync('components/*/*.astro').filter((path) => basename(path, '.astro') === name);
  if (paths.length === 0) throw contentError(source, `no ${name}.astro in any folder of components/.`);
  if (paths.length > 1) throw contentError(source, `<${name}> could be ${paths.join(' or ')}: import one.`);
  const value = `import ${name} from ${JSON.stringify(resolve(paths[0]).replaceAll(sep, '/'))};`;
  const estree = parse(value, { ecmaVersion: 'latest', sourceType: 'module' }) as Program;
  return { type: 'mdxjsEsm', value, data: { estree } };
}

/** Braces in prose are code. One that names nothing would fail later, with no file or line. */
function refuseStrayBraces(tree: Root, file: VFile): void {
  const declarations = tree.children.map((node) => (node.type === 'mdxjsEsm' ? node.value : ''));
  const known = [...ALWAYS_KNOWN, ...declarations.join(' ').split(/\W+/)];
  visit(tree, (node) => {
    if (node.type !== 'mdxTextExpression' && node.type !== 'mdxFlowExpression') return;
    const [name] = /^[A-Za-z_]\w*/.exec(node.value.trim()) ?? [];
    if (!name || known.includes(name) || name in globalThis) return;
    const source = sourceOf(file, node.position?.start.line);
    throw contentError(source, `braces start code, and there is no "${name}". Put them in backticks.`);
  });
}

export function remarkComponents(): (tree: Root, file: VFile) => void {
  return (tree, file) => {
    if (file.extname !== '.mdx') return;
    refuseStrayBraces(tree, file);
    visit(tree, 'code', (node, index, parent) => {
      parent!.children[index!] = listingOf(node);
    });

    const known = new Set(['Fragment', ...namesDeclaredIn(tree)]);
    const imports: MdxjsEsm[] = [];
    visit(tree, (node) => {
      if (node.type !== 'mdxJsxFlowElement' && node.type !== 'mdxJsxTextElement') return;
      if (!node.name || !/^[A-Z]\w*$/.test(node.name)) return;
      const source = sourceOf(file, node.position?.start.line)!;
      if (!known.has(node.name)) imports.push(importOf(node.name, source));
      known.add(node.name);
      node.attributes.unshift(attribute('source', source));
      // Written as Markdown, the heading gets an anchor and a line in the outline.
      if (
        node.name === 'Summary' &&
        node.type === 'mdxJsxFlowElement' &&
        node.children[0]?.type !== 'heading'
      ) {
        node.children.unshift({ type: 'heading', depth: 2, children: [{ type: 'text', value: 'Summary' }] });
      }
    });
    tree.children.unshift(...imports);
  };
}
