// Inlined in the head, so that the first paint has the reader's theme.
{
  const root = document.documentElement;
  let paused = matchMedia('(prefers-reduced-motion: reduce)').matches;
  try {
    const theme = localStorage.getItem('fenceline:theme');
    if (theme === 'light' || theme === 'dark') root.dataset.theme = theme;
    paused = (localStorage.getItem('fenceline:paused') ?? String(paused)) === 'true';
  } catch {
    // Storage is blocked: follow the system.
  }
  root.toggleAttribute('data-paused', paused);
}
// Or Zod would try `eval`, and the content security policy report it.
globalThis.__zod_globalConfig = { jitless: true };
