import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { FORMATS } from '../../report/formats';
import { Button } from '../ui/components/button';
import { useStore, useTranslator } from '../ui/components/store-context';
import { copyTickets, download } from '../ui/state/exporting';

const MENU_ID = 'export-menu';

export function ExportMenu(): VNode {
  const t = useTranslator();
  const store = useStore();
  const menu = useRef<HTMLDivElement>(null);
  const audit = store.activeAudit.value;
  const hasContent = audit !== undefined || store.list.value.pages.length > 0;

  const placeUnder = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    const { bottom, right } = currentTarget.getBoundingClientRect();
    menu.current?.style.setProperty('--top', `${bottom}px`);
    menu.current?.style.setProperty('--right', `${right}px`);
  };
  const choose = (action: () => Promise<boolean>) => (): void => {
    menu.current?.hidePopover();
    void action();
  };

  return (
    <>
      <Button icon={Download} class="quiet" title={t('export')} popoverTarget={MENU_ID} onClick={placeUnder}>
        {t('export')}
      </Button>
      <div ref={menu} id={MENU_ID} class="menu" popover="auto">
        <p class="hint">
          {audit ? t('exportsAudit', { name: audit.name }) : t(hasContent ? 'exportsPage' : 'exportsNothing')}
        </p>
        {FORMATS.map((format) => (
          <Button class="quiet" disabled={!hasContent} onClick={choose(() => download(store, format))}>
            {t(format.name)}
          </Button>
        ))}
        <Button class="quiet" disabled={!hasContent} onClick={choose(() => copyTickets(store))}>
          {t('copyAllTickets')}
        </Button>
      </div>
    </>
  );
}
