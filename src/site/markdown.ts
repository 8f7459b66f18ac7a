import { createMarkdownProcessor } from '@astrojs/markdown-remark';
import { markdownPlugins } from './astro/markdown-plugins';
import { codeFrame, theme } from './highlight';

const processor = createMarkdownProcessor({
  ...markdownPlugins(import.meta.env.BASE_URL),
  shikiConfig: { theme, transformers: [codeFrame] },
});

/** For authors' Markdown at build time, never for a reader's text: HTML passes through. */
export async function renderMarkdown(text: string): Promise<string> {
  return (await (await processor).render(text)).code;
}

/** One line of Markdown, without the paragraph around it. */
export async function renderInline(text: string): Promise<string> {
  return (await renderMarkdown(text)).replace(/^<p>|<\/p>\s*$/g, '');
}
