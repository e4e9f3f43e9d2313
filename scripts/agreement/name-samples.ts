import { CLASSES, NAME_STYLES } from './name-styles';
import { Random } from './random';

/** The same control three times. Its own text starts with `key`. */
export interface NameSample {
  key: string;
  html: string;
  /** For Chromium: nothing hides the control from assistive technology, and secret fields are empty. */
  exposed: string;
  /** As `exposed`, and the control has neither `aria-labelledby` nor `aria-label`. */
  native: string;
}

const PIXEL = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
const STYLES = `display:none display:none visibility:hidden visibility:hidden visibility:visible visibility:collapse
  opacity:0 font-size:0 content-visibility:hidden display:block display:inline display:inline-block display:flex
  display:inline-flex display:grid display:contents display:table-cell float:left position:absolute`.split(/\s+/);

/** Marks what only the scanned page has, and what the page for native names lacks. */
const scannedOnly = (html: string): string => `⟦${html}⟧`;
const ariaOnly = (html: string): string => `⟪${html}⟫`;

class NameWriter {
  #words = 0;
  /** The ids that elements may still take. References also go to ids that nothing has taken. */
  readonly #freeIds: string[];
  readonly #ids: string[];

  constructor(
    private readonly random: Random,
    private readonly key: string,
  ) {
    this.#freeIds = ['x', 'y'].map((letter) => key + letter);
    this.#ids = ['a', 'b', 'x', 'y', ''].map((letter) => key + letter);
  }

  sample(): string {
    const { random, key } = this;
    const [first, second] = ['a', 'b'].map((letter) => this.#target(key + letter));
    const control = this.#control();
    const html = random.weighted(
      [5, () => `${first} ${this.#around(control)} ${second}`],
      [2, () => this.#around(`${control} ${first} ${second}`)],
      [1, () => `<div id="${key}a">${this.#content(1)}<div>${control}</div>${this.#content(1)}</div>${second}`],
    );
    return random.chance(15) ? `<div>${this.#shadowRoot(html)}</div>` : `<div>${html}</div>`;
  }

  #word(): string {
    return `w${++this.#words}`;
  }

  #maybe(percent: number, make: () => string): string {
    return this.random.chance(percent) ? make() : '';
  }

  #stated(percent: number, attribute: string): string {
    return this.#maybe(
      percent,
      () => ` ${attribute}="${this.random.chance(85) ? this.#word() : this.random.pick('', ' ')}"`,
    );
  }

  #labelledby(): string {
    return this.random.chance(8) ? 'aria-labeledby' : 'aria-labelledby';
  }

  #around(html: string): string {
    return `<div${this.#maybe(10, () => scannedOnly(this.random.pick(' aria-hidden="true"', ' inert')))}>${html}</div>`;
  }

  #control(): string {
    const { random, key } = this;
    const ids = random.some(1, 3, () => (random.chance(60) ? key + random.pick('a', 'b') : random.pick(...this.#ids)));
    const naming = random.chance(92)
      ? ` ${this.#labelledby()}="${ids.join(' ')}"${this.#stated(30, 'aria-label')}`
      : this.#stated(100, 'aria-label');
    const common = `id="${key}" aria-keyshortcuts="${key}"${ariaOnly(naming)}${this.#stated(10, 'title')}`;
    // Without a visible label a control is out of the rule's scope, so only its native name can be compared.
    const unnamed = `id="${key}" aria-keyshortcuts="${key}"${this.#stated(10, 'title')}`;
    const text = (): string => `${key} ${this.#maybe(40, () => this.#content(1))}`;
    const field = (): string =>
      `<input ${common} ${random.pick('type="checkbox"', 'type="radio"', `value="${this.#word()}"`)}>`;
    return random.weighted(
      [3, () => `<button ${common}>${text()}</button>`],
      [2, () => `<a href="#" ${common}>${text()}</a>`],
      [2, () => `<div role="${random.pick('button', 'link', 'checkbox')}" tabindex="0" ${common}>${text()}</div>`],
      [1, () => `<input type="submit" value="${key}" ${common}>`],
      [1, () => `<label for="${key}">${text()}</label>${field()}`],
      [1, () => `<label for="${key}" ${this.#hiding()}>${text()}</label>${this.#promptedField(unnamed)}`],
      [1, () => this.#promptedField(unnamed)],
      [1, () => `<label for="${key}h">${text()}</label>${this.#forwardingHost(` id="${key}h"`, key, field())}`],
      [1, () => `<label id="${this.#freeIds.pop() ?? ''}">${field()}${text()}</label>`],
    );
  }

  /** A field that has a placeholder, whether or not that has an effect on it. */
  #promptedField(attributes: string): string {
    const prompted = `${attributes} placeholder="${this.#word()}"`;
    return this.random.pick(
      `<input ${prompted}>`,
      `<input ${prompted} list="${this.key}l"><datalist id="${this.key}l"><option>${this.#word()}</datalist>`,
      `<textarea ${prompted}></textarea>`,
      `<select ${prompted}><option>${this.#word()}</select>`,
    );
  }

  /** An element whose shadow root passes references on to the element with the id `target`. */
  #forwardingHost(attributes: string, target: string, html: string): string {
    const mode = this.random.pick('open', 'closed');
    return `<x-host${attributes}><template shadowrootmode="${mode}" shadowrootreferencetarget="${target}">${this.#word()} ${html}</template></x-host>`;
  }

  #target(id: string): string {
    const html = this.random.chance(6)
      ? this.#forwardingHost(
          ` id="${id}"`,
          this.random.pick('t', 't', 'none'),
          `<span id="t">${this.#content(0)}</span>`,
        )
      : this.#element(3, ` id="${id}"`);
    return this.random.weighted(
      [20, () => html],
      [5, () => `<div ${this.#hiding()}>${html}</div>`],
      [1, () => `<details><summary>${this.#word()}</summary>${html}</details>`],
      [1, () => `<dialog>${html}</dialog>`],
      [1, () => `<div>${this.#shadowRoot(this.random.pick('', '<slot></slot>', '<slot hidden></slot>'))}${html}</div>`],
    );
  }

  #hiding(): string {
    return this.random.pick(
      'hidden',
      'hidden',
      'aria-hidden="true"',
      'aria-hidden="true"',
      `aria-hidden="${this.random.pick('yes', 'TRUE', 'false', 'undefined', '')}"`,
      'style="visibility:hidden"',
      'inert',
      'hidden="until-found"',
      'popover',
    );
  }

  #attributes(id: string): string {
    const { random } = this;
    return [
      id || this.#maybe(15, () => (this.#freeIds.length > 0 ? ` id="${this.#freeIds.pop()}"` : '')),
      this.#maybe(id ? 15 : 8, () => ` ${this.#hiding()}`),
      this.#maybe(22, () => ` style="${random.pick(...STYLES)}"`),
      this.#maybe(12, () => ` class="${random.pick(...CLASSES)}" data-word="${this.#word()}"`),
      this.#maybe(6, () => ` ${this.#labelledby()}="${random.pick(...this.#ids)}"`),
      this.#stated(8, 'aria-label'),
      this.#stated(10, 'title'),
    ].join('');
  }

  #content(depth: number): string {
    const { random } = this;
    const text = (): string => this.#maybe(25, () => ' ') + this.#word() + this.#maybe(25, () => ' ');
    const node = (): string => (depth > 0 && random.chance(50) ? this.#element(depth) : text());
    return random.chance(7) ? random.pick('', ' ') : random.some(1, 3, node).join('');
  }

  #shadowRoot(html: string): string {
    return `<template shadowrootmode="${this.random.pick('open', 'closed')}">${this.#maybe(50, () => NAME_STYLES)}${html}</template>`;
  }

  #element(depth: number, id = ''): string {
    const { random } = this;
    const attributes = this.#attributes(id);
    const inner = (): string => this.#content(depth - 1);
    const wrap = (tag: string, html: string, more = ''): string => `<${tag}${attributes}${more}>${html}</${tag}>`;
    const slot = (): string => `<slot${this.#maybe(30, () => ' name="n"')}>${this.#maybe(40, inner)}</slot>`;
    const host = (): string =>
      this.#shadowRoot(random.some(1, 3, () => (random.chance(55) ? slot() : inner())).join('')) +
      this.#maybe(80, inner) +
      this.#maybe(30, () => `<span slot="n">${inner()}</span>`);
    return random.weighted(
      [30, () => wrap(random.pick('span', 'span', 'span', 'b', 'em', 'code', 'abbr', 'x-text'), inner())],
      [18, () => wrap(random.pick('div', 'div', 'div', 'h2', 'section', 'nav', 'blockquote'), inner())],
      [
        4,
        () =>
          wrap(
            'span',
            inner(),
            ` role="${random.pick('none', 'img', 'button', 'link', 'group', 'status', 'tooltip')}"`,
          ),
      ],
      [8, () => wrap(random.pick('span', 'div', 'x-host'), host())],
      [7, () => `<img src="${PIXEL}"${attributes}${this.#stated(80, 'alt')}${this.#maybe(10, () => ' role="none"')}>`],
      [4, () => wrap('svg', this.#svgContent(), ` width="40" height="20"${this.#maybe(30, () => ' role="img"')}`)],
      [10, () => this.#field(attributes)],
      [
        2,
        () =>
          id
            ? wrap('p', this.#word())
            : random.pick('<br>', '<wbr>', '<hr>', '<!-- note -->', '<style>.none{}</style>'),
      ],
      [1, () => wrap('ul', random.some(1, 2, () => `<li>${inner()}</li>`).join(''))],
      [
        1,
        () =>
          wrap('table', `${this.#maybe(40, () => `<caption>${inner()}</caption>`)}<tr><td>${inner()}<td>${inner()}`),
      ],
      [1, () => wrap('fieldset', this.#maybe(70, () => `<legend>${inner()}</legend>`) + inner())],
      [
        1,
        () =>
          wrap(
            'details',
            `<summary>${inner()}</summary>${inner()}`,
            this.#maybe(50, () => ' open'),
          ),
      ],
      [1, () => wrap('ruby', `${this.#word()}<rt>${this.#word()}</rt>`)],
    );
  }

  #svgContent(): string {
    const part = (tag: string, percent: number): string =>
      this.#maybe(percent, () => `<${tag}>${this.#word()}</${tag}>`);
    return (
      part('title', 50) +
      part('desc', 20) +
      part('text', 40) +
      this.#maybe(30, () => `<g>${part('title', 50)}${part('text', 50)}</g>`)
    );
  }

  #field(attributes: string): string {
    const { random } = this;
    const value = (): string => this.#maybe(75, () => this.#word());
    const hinted = (): string => attributes + this.#stated(30, 'placeholder');
    const options = (tag: string, more: string, selected: string): string =>
      random.some(1, 3, () => `<${tag}${more}${this.#maybe(40, () => selected)}>${this.#word()}</${tag}>`).join('');
    const secret = random.pick('type="password"', 'autocomplete="current-password"', 'autocomplete="new-password"');
    return random.weighted(
      [5, () => `<input type="${random.pick('text', 'search', 'email')}" value="${value()}"${hinted()}>`],
      [2, () => `<input ${secret}${scannedOnly(` value="${this.#word()}"`)}${hinted()}>`],
      [
        2,
        () =>
          `<input type="${random.pick('number', 'range')}" value="${random.below(100)}"${this.#stated(25, 'aria-valuetext')}${attributes}>`,
      ],
      [
        3,
        () =>
          `<input type="${random.pick('checkbox', 'button', 'submit', 'hidden')}"${this.#stated(70, 'value')}${attributes}>`,
      ],
      [1, () => `<input list="${this.key}l" value="${value()}"${hinted()}><datalist id="${this.key}l"></datalist>`],
      [2, () => `<output${attributes}>${value()}</output>`],
      [1, () => `<label>${this.#word()} <output${attributes}>${value()}</output></label>`],
      [2, () => `<textarea${hinted()}>${value()}</textarea>`],
      [
        3,
        () =>
          `<select${random.pick('', '', ' multiple', ' size="3"')}${hinted()}>${options('option', '', ' selected')}</select>`,
      ],
      [1, () => `<div role="listbox"${attributes}>${options('div', ' role="option"', ' aria-selected="true"')}</div>`],
      [
        2,
        () =>
          `<span ${random.pick('role="textbox"', 'role="combobox" tabindex="0"', 'role="textbox" contenteditable')}${attributes}>${value()}</span>`,
      ],
      [
        1,
        () =>
          `<span role="${random.pick('slider', 'spinbutton')}" aria-valuenow="${random.below(100)}"${this.#stated(40, 'aria-valuetext')}${attributes}>${value()}</span>`,
      ],
      [
        1,
        () =>
          `<${random.pick('progress max="100" value="40"', 'meter max="100" value="7"').replace(/^(\w+).*/, (start, tag) => `${start}${attributes}></${tag}`)}>`,
      ],
    );
  }
}

export function nameSample(seed: number): NameSample {
  const key = `c${seed}`;
  const marked = new NameWriter(new Random(`name ${seed}`), key).sample();
  const exposed = marked.replace(/⟦.*?⟧/g, '');
  const unmark = (html: string): string => html.replace(/[⟦⟧⟪⟫]/g, '');
  return { key, html: unmark(marked), exposed: unmark(exposed), native: exposed.replace(/⟪.*?⟫/g, '') };
}
