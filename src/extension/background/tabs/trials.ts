import { latestOf } from '../../../audit/list/list';
import type { Edit, Trial } from '../../../engine/model/fix';
import { frameIdOf } from '../../../engine/model/ids';
import { Problem } from '../../messages/problem';
import { showBadge } from './badge';
import { describeListed } from './describing';
import type { Tab } from './tab';

function noteTrial(tab: Tab, id: string, trial: Trial | null | undefined): void {
  const { [id]: _earlier, ...others } = tab.list.trials;
  tab.change({ list: { ...tab.list, trials: trial ? { ...others, [id]: trial } : others } });
  void showBadge(tab);
}

function orGone(trial: Trial | null | undefined): Trial {
  if (!trial) throw new Problem('CONTROL_GONE');
  return trial;
}

export async function tryFix(tab: Tab, id: string, edits: Edit[]): Promise<Trial> {
  // The list and the audit keep the control as it was, which cannot be read afterwards.
  await describeListed(tab, (control) => latestOf(control).finding.id === id);
  const trial = await tab.frames().ask(frameIdOf(id), 'tryFix', id, edits);
  noteTrial(tab, id, trial);
  return orGone(trial);
}

export async function undoFix(tab: Tab, id: string): Promise<Trial> {
  const trial = await tab.frames().ask(frameIdOf(id), 'undoFix', id);
  noteTrial(tab, id, undefined);
  return orGone(trial);
}
