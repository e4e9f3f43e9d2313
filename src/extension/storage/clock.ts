/** The time of a change. It is later than the changes that it replaces, even if those came from a clock that ran fast. */
export function timeAfter(...earlier: string[]): string {
  return new Date(Math.max(Date.now(), ...earlier.filter(Boolean).map((time) => Date.parse(time) + 1))).toISOString();
}
