import type browser from 'webextension-polyfill';

// A message holds at most 64 MB. A port carries texts of any length, in pieces.

/** Escaping may double a piece's size. */
const PIECE_LENGTH = 4_000_000;

export function postText(port: browser.Runtime.Port, text: string): void {
  let start = 0;
  do {
    // Half of a surrogate pair would not survive the crossing.
    const end = start + PIECE_LENGTH + ((text.codePointAt(start + PIECE_LENGTH - 1) ?? 0) > 0xffff ? 1 : 0);
    port.postMessage({ piece: text.slice(start, end), isLast: end >= text.length });
    start = end;
  } while (start < text.length);
}

export function onText(port: browser.Runtime.Port, listener: (text: string) => void): void {
  const pieces: string[] = [];
  port.onMessage.addListener((message) => {
    const { piece, isLast } = message as { piece: string; isLast: boolean };
    pieces.push(piece);
    if (isLast) listener(pieces.splice(0).join(''));
  });
}
