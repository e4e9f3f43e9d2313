import { effect } from '@preact/signals';
import { render, type VNode } from 'preact';
import { AppContext } from './components/app-context';
import { keepFocus } from './keep-focus';
import type { App } from './state/app';
import '../view/shared.css';
import './styles/base.css';
import './styles/findings.css';

export function mount(app: App, view: VNode): void {
  effect(() => {
    document.documentElement.lang = app.library.translator.value.locale;
  });
  // In the capture phase, ahead of DevTools, which would take Escape for toggling its drawer.
  window.addEventListener(
    'keydown',
    (event) => {
      if (event.key !== 'Escape' || document.querySelector(':popover-open, :modal')) return;
      if (app.page.showsAllBoxes.value) event.stopPropagation();
      app.page.dismiss();
    },
    true,
  );
  render(<AppContext value={app}>{view}</AppContext>, document.body);
  keepFocus();
}
