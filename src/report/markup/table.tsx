import type { ComponentChildren, VNode } from 'preact';

interface Props {
  caption: string;
  headers: string[];
  /** Each row's first cell heads it. */
  rows: ComponentChildren[][];
}

export function Table({ caption, headers, rows }: Props): VNode {
  return (
    <table>
      <caption>{caption}</caption>
      <thead>
        <tr>
          {headers.map((header, column) => (
            <th scope="col" class={typeof rows[0]?.[column] === 'number' ? 'number' : undefined}>
              {header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([first, ...rest]) => (
          <tr>
            <th scope="row">{first}</th>
            {rest.map((cell, column) => (
              <td class={typeof cell === 'number' ? 'number' : undefined} data-header={headers[column + 1]}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
