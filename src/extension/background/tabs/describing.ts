import { changeControls, changeLatest, latestOf, withPresence, type ListedControl } from '../../../audit/list/list';
import { describe } from '../../../engine/scan/describe';
import type { Tab } from './tab';

/** Reads from the page the details that these controls of the list still lack. One that cannot give them has gone. */
export async function describeListed(tab: Tab, isWanted: (control: ListedControl) => boolean): Promise<void> {
  const lacking = tab.list.controls.filter(
    (control) => control.presence === 'shown' && !latestOf(control).details && isWanted(control),
  );
  if (lacking.length === 0) return;
  const findings = new Set(lacking.map((control) => latestOf(control).finding));
  const described = await describe(tab.frames().host, [...findings]);
  const list = changeControls(tab.list, (control) => {
    const { finding } = latestOf(control);
    const details = described[finding.id];
    if (!findings.has(finding)) return control;
    return details ? changeLatest(control, { details }) : withPresence(control, 'hidden');
  });
  tab.change({ list });
}

/** Notes whether a control could be highlighted. A watch knows better. */
export function notePresence(tab: Tab, id: string, isShown: boolean): void {
  if (tab.isWatching) return;
  const latest = tab.list.controls.findLast(
    (control) => latestOf(control).finding.id === id && control.presence !== 'removed',
  );
  if (latest && !tab.list.trials[id])
    tab.change({
      list: changeControls(tab.list, (control) =>
        control === latest ? withPresence(control, isShown ? 'shown' : 'hidden') : control,
      ),
    });
}
