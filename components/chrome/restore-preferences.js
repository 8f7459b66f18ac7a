// Inlined in the head, so that the first paint has the reader's theme. The root's attributes are the one state.
{
  const root = document.documentElement;
  const restore = (key) => {
    try {
      if (!key || key === 'fenceline:theme') {
        const theme = localStorage.getItem('fenceline:theme');
        if (theme === 'light' || theme === 'dark') root.dataset.theme = theme;
      }
      const paused = (!key || key === 'fenceline:paused') && localStorage.getItem('fenceline:paused');
      if (paused) root.toggleAttribute('data-paused', paused === 'true');
    } catch {
      // Storage is blocked: follow the system.
    }
  };
  root.toggleAttribute('data-paused', matchMedia('(prefers-reduced-motion: reduce)').matches);
  restore();
  addEventListener('storage', ({ key }) => restore(key));
  // A page in the back-forward cache hears of no writes.
  addEventListener('pageshow', ({ persisted }) => persisted && restore());
}
// Or Zod would try `eval`, and the content security policy report it.
globalThis.__zod_globalConfig = { jitless: true };
