import { effect } from '@preact/signals';
import { render, type VNode } from 'preact';
import { AppContext } from './components/app-context';
import { handleEscape } from './escape-key';
import { keepFocus } from './keep-focus';
import type { App } from './state/app';
import '../../report/markup/shared.css';
import './styles/base.css';
import './styles/findings.css';

export function mount(app: App, view: VNode): void {
  effect(() => {
    document.documentElement.lang = app.library.translator.value.locale;
  });
  handleEscape(app);
  render(<AppContext value={app}>{view}</AppContext>, document.body);
  keepFocus();
}
