import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';

const schema = z.strictObject({
  title: z.string(),
  /** One or two sentences: the page's lede, and its entry in the contents. */
  description: z.string(),
});

export const collections = {
  chapters: defineCollection({ loader: glob({ base: 'content/chapters', pattern: '*/index.mdx' }), schema }),
  reference: defineCollection({ loader: glob({ base: 'content/reference', pattern: '*.mdx' }), schema }),
};
