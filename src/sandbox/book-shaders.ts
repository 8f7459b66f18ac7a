const FILES = import.meta.glob<string>('../../shaders/**/*.{hlsl,hlsli}', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** The book's shaders, by their paths below shaders/. */
export const BOOK_SHADERS: Record<string, string> = Object.fromEntries(
  Object.entries(FILES).map(([path, text]) => [path.replace('../../shaders/', ''), text]),
);
