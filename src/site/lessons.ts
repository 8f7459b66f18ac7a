// Which section of the book teaches a name, from content/lessons.yaml.
import { createMarkdownProcessor } from '@astrojs/markdown-remark';
import * as z from 'zod';
import { parse } from 'yaml';
import lessonsYaml from '../../content/lessons.yaml?raw';
import { readYaml } from '../text/yaml';

export interface Lesson {
  /** From the site's root. */
  path: string;
  page: string;
  title: string;
}

const SOURCES = import.meta.glob<string>(['/content/chapters/*/index.mdx', '/content/reference/*.mdx'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

const sourceOf = (page: string): string | undefined =>
  SOURCES[`/content/${page}/index.mdx`] ?? SOURCES[`/content/${page}.mdx`];

/** A whole page, such as `chapters/fences`, as a lesson. */
export function pageLesson(page: string): Lesson {
  const { title } = parse(sourceOf(page)!.split(/^---$/m)[1]);
  return { path: `/${page}/`, page: title, title };
}

async function sectionsOf(page: string): Promise<Map<string, Lesson>> {
  const source = sourceOf(page);
  if (!source) return new Map();
  const whole = pageLesson(page);
  const processor = await createMarkdownProcessor({ syntaxHighlight: false });
  const { metadata } = await processor.render((source.match(/^#+ .*/gm) ?? []).join('\n'));
  return new Map(
    metadata.headings.map(({ slug, text }) => [
      slug,
      { ...whole, path: `${whole.path}#${slug}`, title: text },
    ]),
  );
}

/** The lesson of each of `names` that has one. A section or a name that is not there fails the build. */
export async function readLessons(names: string[], text = lessonsYaml): Promise<Map<string, Lesson>> {
  const schema = z.record(z.string(), z.record(z.string(), z.string()));
  const { data, complain } = readYaml('content/lessons.yaml', text, schema);
  const claims: { name: string; lesson: Lesson; precision: number }[] = [];
  for (const [page, taught] of Object.entries(data)) {
    const sections = await sectionsOf(page);
    for (const [slug, patterns] of Object.entries(taught)) {
      const lesson = sections.get(slug);
      if (!lesson) throw complain([page, slug], 'no such section');
      for (const pattern of patterns.trim().split(/\s+/)) {
        const matcher = new RegExp(`^${pattern.replace(/[^\w*]/g, '\\$&').replaceAll('*', '.*')}$`);
        const matches = names.filter((name) => matcher.test(name));
        if (matches.length === 0) throw complain([page, slug], `no name matches ${pattern}`);
        const precision = pattern.replaceAll('*', '').length;
        claims.push(...matches.map((name) => ({ name, lesson, precision })));
      }
    }
  }
  return new Map(claims.sort((a, b) => a.precision - b.precision).map(({ name, lesson }) => [name, lesson]));
}
