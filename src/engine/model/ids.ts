// A finding's id is `<frame id>.<document key>.<element number>`. An advisory's has a colon added.

export const TOP_FRAME = 0;

export const frameIdOf = (id: string): number => Number.parseInt(id, 10);

export const documentKeyOf = (id: string): string | undefined => id.split('.')[1];

export const advisoryIdOf = (elementId: string): string => `${elementId}:`;

export const elementIdOf = (id: string): string => (isAdvisoryId(id) ? id.slice(0, -1) : id);

export const isAdvisoryId = (id: string): boolean => id.endsWith(':');
