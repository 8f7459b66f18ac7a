import { savePreference, watchPreference } from '../../src/storage/preferences';

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

function isDark(): boolean {
  const { theme } = document.documentElement.dataset;
  return theme ? theme === 'dark' : systemIsDark.matches;
}

export function toggleTheme(): void {
  const theme = isDark() ? 'light' : 'dark';
  document.documentElement.dataset.theme = theme;
  savePreference('theme', theme);
}

export function onThemeChange(listener: () => void): void {
  watchPreference('theme', listener);
  systemIsDark.addEventListener('change', listener);
}

/** A colour token as `rgb(…)`, for a canvas, which cannot read `light-dark()`. */
export function resolveColor(element: Element, token: string): string {
  const probe = document.createElement('span');
  probe.style.color = `var(${token})`;
  element.append(probe);
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}
