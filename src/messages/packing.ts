import type { LabelSource, NameMechanism, PageFinding } from '../model/finding';

// Crossing between processes costs by the byte, and most findings are plain passes. Those cross without their keys.

type PlainPass = [
  id: string,
  role: string,
  visibleLabel: string,
  accessibleName: string,
  labelSource: LabelSource,
  nameMechanism: NameMechanism,
  lang: string,
];

export type PackedFinding = PageFinding | PlainPass;

export function pack(finding: PageFinding): PackedFinding {
  if (finding.outcome !== 'pass' || finding.layout) return finding;
  return [
    finding.id,
    finding.role,
    finding.visibleLabel,
    finding.accessibleName,
    finding.labelSource,
    finding.nameMechanism,
    finding.lang,
  ];
}

export function unpack(packed: PackedFinding): PageFinding {
  if (!Array.isArray(packed)) return packed;
  const [id, role, visibleLabel, accessibleName, labelSource, nameMechanism, lang] = packed;
  return { id, outcome: 'pass', role, visibleLabel, accessibleName, labelSource, nameMechanism, lang };
}
