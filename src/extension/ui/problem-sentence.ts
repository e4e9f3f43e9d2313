import type { Translator } from '../../i18n/translator';
import { LARGEST_BACKUP_MB, type ProblemData } from '../messages/problem';

export const problemSentence = (t: Translator, { code, detail }: ProblemData): string =>
  t(`problem_${code}`, { detail, megabytes: LARGEST_BACKUP_MB });
