import type { Finding } from './finding';

export interface Edit {
  target: 'control' | 'holder';
  attribute: 'aria-label' | 'aria-labelledby' | 'aria-labeledby' | 'id';
  /** `null` removes the attribute. */
  value: string | null;
}

export interface Fix {
  kind: 'removeName' | 'labelFirst' | 'referToLabel' | 'referToSelf' | 'replaceReference';
  edits: Edit[];
  /** The accessible name after the fix. */
  name: string;
  /** The start tags that it changes. */
  before: string;
  after: string;
}

/** What came of trying a fix on the page, or of undoing it. There is no finding once ARIA no longer names the control. */
export interface Trial {
  finding?: Finding;
}
