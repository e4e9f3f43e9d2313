export const median = (numbers: number[]): number =>
  numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? Number.NaN;

export const geometricMean = (numbers: number[]): number =>
  Math.exp(numbers.reduce((sum, number) => sum + Math.log(number), 0) / numbers.length);

const format = (cell: string | number): string =>
  typeof cell === 'number' ? cell.toFixed(Math.abs(cell) < 20 ? 1 : 0) : cell;

/** As Markdown, which is how the docs hold it. */
export function printTable(title: string, headers: string[], rows: (string | number)[][]): void {
  const lines = [headers, headers.map(() => '---'), ...rows].map((cells) => `| ${cells.map(format).join(' | ')} |`);
  console.log(`\n${title}\n\n${lines.join('\n')}`);
}

/** Each column has its times by step. */
export function printColumns(title: string, columns: Map<string, Map<string, number>>): void {
  const [first] = columns.values();
  const rows = [...(first?.keys() ?? [])].map((step) => [
    step,
    ...[...columns.values()].map((times) => times.get(step) ?? ''),
  ]);
  printTable(title, ['Step', ...columns.keys()], rows);
}
