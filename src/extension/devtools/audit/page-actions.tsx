import { BadgeCheck, Merge, Pencil, RotateCw, Trash2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import type { PageResult } from '../../../audit/review';
import { Button } from '../../ui/components/button';
import { useStore, useTranslator } from '../../ui/components/store-context';
import { changeStored } from '../../ui/state/audit';
import { scanAfresh } from '../../ui/state/scanning';
import { LONGEST_NAME } from './audit-controls';
import { DialogButton } from './dialog-button';

interface Props {
  auditId: string;
  page: PageResult;
  /** All of the audit's. */
  pages: PageResult[];
}

export function PageActions({ auditId, page, pages }: Props): VNode {
  const t = useTranslator();
  const store = useStore();
  const { url, otherUrls, conclusion } = page;
  const onPage = { auditId, url };
  const name = page.title || url;
  const isSignedOff = conclusion === 'conforms';
  const isOnScreen = [url, ...otherUrls].includes(store.list.value.current?.url ?? '');
  const signOff = (): void =>
    void changeStored(store, 'signOff', { ...onPage, isSignedOff: !isSignedOff }, (translate) =>
      translate(isSignedOff ? 'signOffWithdrawn' : 'signedOff', { name }),
    );
  const nameField = (): VNode => (
    <label class="field">
      {t('pageName')}
      <input name="name" type="text" dir="auto" maxLength={LONGEST_NAME} autocomplete="off" defaultValue={page.title} />
    </label>
  );
  const targetField = (): VNode => (
    <label class="field">
      {t('mergeInto')}
      <select name="into" required>
        <option value="">{t('choosePage')}</option>
        {pages.map(
          (other) =>
            other !== page && (
              <option value={other.url}>{other.title ? `${other.title} – ${other.url}` : other.url}</option>
            ),
        )}
      </select>
    </label>
  );
  return (
    <div class="actions">
      {(isSignedOff || conclusion === 'nothingFound') && (
        <Button icon={isSignedOff ? Undo2 : BadgeCheck} class="quiet" title={t('signOffHint')} onClick={signOff}>
          {t(isSignedOff ? 'withdrawSignOff' : 'signOff')}
        </Button>
      )}
      <DialogButton
        icon={Pencil}
        class="quiet"
        text={t('renamePage')}
        question={t('askPageName', { url })}
        answer={t('rename')}
        fields={nameField}
        onConfirm={(values) =>
          void changeStored(store, 'renamePage', { ...onPage, name: String(values.get('name')).trim() }, (translate) =>
            translate('pageRenamed'),
          )
        }
      />
      {pages.length > 1 && (
        <DialogButton
          icon={Merge}
          class="quiet"
          text={t('mergePage')}
          question={t('confirmMerge', { name })}
          answer={t('merge')}
          fields={targetField}
          onConfirm={(values) =>
            void changeStored(store, 'mergePage', { ...onPage, intoUrl: String(values.get('into')) }, (translate) =>
              translate('pagesMerged'),
            )
          }
        />
      )}
      {isOnScreen && page.isRetested && (
        <DialogButton
          icon={RotateCw}
          class="quiet"
          text={t('scanAfresh')}
          question={t('confirmScanAfresh', { name })}
          answer={t('forgetAndScan')}
          onConfirm={() => void scanAfresh(store)}
        />
      )}
      <DialogButton
        icon={Trash2}
        class="quiet"
        text={t('removePage')}
        question={t('confirmRemovePage', { name })}
        answer={t('remove')}
        onConfirm={() =>
          void changeStored(store, 'removePage', onPage, (translate) => translate('pageRemoved', { name }))
        }
      />
    </div>
  );
}
