import { effect } from '@preact/signals';
import { render, type VNode } from 'preact';
import { StoreContext } from './components/store-context';
import { handleEscape } from './escape-key';
import { keepFocus } from './keep-focus';
import type { Store } from './state/store';
import '../../report/markup/shared.css';
import './styles/base.css';
import './styles/findings.css';

export function mount(store: Store, view: VNode): void {
  effect(() => {
    document.documentElement.lang = store.translator.value.locale;
  });
  handleEscape(store);
  render(<StoreContext value={store}>{view}</StoreContext>, document.body);
  keepFocus();
}
