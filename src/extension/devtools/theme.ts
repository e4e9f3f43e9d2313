import browser from 'webextension-polyfill';

type ThemeListener = (name: string) => void;

/** DevTools has a theme of its own, which need not be the system's. */
export function followDevToolsTheme(): void {
  const panels = browser.devtools.panels as typeof browser.devtools.panels & {
    setThemeChangeHandler?(listener: ThemeListener): void;
  };
  const apply: ThemeListener = (name) => {
    document.documentElement.dataset.theme = name === 'dark' ? 'dark' : 'light';
  };
  apply(panels.themeName);
  if (panels.setThemeChangeHandler) panels.setThemeChangeHandler(apply);
  else panels.onThemeChanged.addListener(apply);
}
