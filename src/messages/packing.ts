import type { LabelLayout, LabelSource, NameMechanism, Observation, PageFinding } from '../model/finding';

// Crossing between processes costs by the byte, so observations cross without their keys.

type PackedObservation = [
  id: string,
  role: string,
  visibleLabel: string,
  accessibleName: string,
  labelSource: LabelSource,
  nameMechanism: NameMechanism,
  lang: string,
  layout?: LabelLayout,
];

/** A control's observations, which are yet to be judged, or an advisory. */
export type Found = PackedObservation[] | PageFinding;

export function pack(observation: Observation): PackedObservation {
  const { id, role, visibleLabel, accessibleName, labelSource, nameMechanism, lang, layout } = observation;
  const packed: PackedObservation = [id, role, visibleLabel, accessibleName, labelSource, nameMechanism, lang];
  if (layout) packed[7] = layout;
  return packed;
}

export function unpack(packed: PackedObservation): Observation {
  const [id, role, visibleLabel, accessibleName, labelSource, nameMechanism, lang, layout] = packed;
  return { id, role, visibleLabel, accessibleName, labelSource, nameMechanism, lang, layout };
}
