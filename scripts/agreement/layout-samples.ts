import { Random } from './random';

/** Each sample is a document of its own, in a frame of this size. */
export const FRAME = { width: 200, height: 140 };

const WORDS = ['Send', 'Open menu', 'Buy', 'Help page', 'Download the report'];

class LayoutWriter {
  constructor(private readonly random: Random) {}

  /** Nothing but the control's text has a colour, so any pixel that is not white belongs to it. */
  document(key: string): string {
    const { random } = this;
    const depth = random.between(1, 4);
    const controlLevel = random.below(Math.min(depth, 2));
    let html = random.pick(...WORDS);
    for (let level = 0; level < depth; level++) {
      const tag = random.chance(level === 0 ? 50 : 15) ? 'span' : 'div';
      const naming = level === controlLevel ? ` role="button" aria-label="${key}"` : '';
      const style = random.some(level === 0 ? 0 : 1, 3, () => this.#declarations()).join(';');
      html = `${this.#spacer()}<${tag}${naming} style="${style}">${html}</${tag}>${this.#spacer()}`;
    }
    const [root, body] = [this.#pageStyle(), this.#pageStyle()];
    return `<!doctype html><html style="font:16px sans-serif;${root}"><body style="${body}">${html}`;
  }

  #pageStyle(): string {
    const { random } = this;
    return random.weighted(
      [16, () => ''],
      [2, () => this.#flow()],
      [
        2,
        () =>
          `overflow${random.pick('', '-x', '-y')}:${random.pick('hidden', 'auto', 'clip')}${random.pick('', ';height:100%')}`,
      ],
    );
  }

  #spacer(): string {
    const { random } = this;
    return random.chance(12)
      ? `<div style="flex:none;width:${random.pick(10, 150, 600)}px;height:${random.pick(10, 150, 900)}px"></div>`
      : '';
  }

  #offset(): string {
    const { random } = this;
    return random.weighted(
      [4, () => `${random.between(-3, 6) * 10}px`],
      [3, () => `${random.between(-300, 400)}px`],
      [2, () => random.pick('0px', '50%', '100%', '-100%')],
      [1, () => random.pick('-9999px', '3000px')],
    );
  }

  #size(): string {
    const { random } = this;
    const length = (): string => (random.chance(14) ? random.pick('0', '1px') : `${random.between(2, 15) * 10}px`);
    return random.weighted(
      [5, () => `width:${length()};height:${length()}`],
      [2, () => `${random.pick('width', 'height', 'max-height')}:${length()}`],
      [2, () => ''],
    );
  }

  #position(): string {
    const { random } = this;
    const sides = [random.pick('left', 'right'), random.pick('top', 'bottom')].filter(() => random.chance(55));
    const position = random.pick('relative', 'relative', 'absolute', 'absolute', 'absolute', 'fixed', 'sticky');
    return [`position:${position}`, ...sides.map((side) => `${side}:${this.#offset()}`)].join(';');
  }

  #overflow(): string {
    const { random } = this;
    const value = (): string => random.pick('hidden', 'hidden', 'auto', 'auto', 'scroll', 'clip');
    const overflow = random.weighted(
      [6, () => `overflow:${value()}`],
      [2, () => `overflow:${value()} ${value()}`],
      [2, () => `overflow-${random.pick('x', 'y')}:${value()}`],
    );
    return `${overflow};${this.#size()}${random.chance(5) ? ';overflow-clip-margin:40px' : ''}`;
  }

  #clip(): string {
    const { random } = this;
    const edge = (): string => random.pick('auto', 'auto', '0px', `${random.between(1, 12) * 10}px`);
    const edges = random.pick(
      '0 0 0 0',
      '1px,1px,1px,1px',
      `0 ${edge()} ${edge()} 0`,
      `${edge()} ${edge()} ${edge()} ${edge()}`,
    );
    return `${random.pick('position:absolute;', 'position:absolute;', 'position:fixed;', '')}clip:rect(${edges})`;
  }

  #clipPath(): string {
    const { random } = this;
    const length = (): string =>
      random.pick('0', '0', '10px', '30px', '25%', '50%', '100%', '-40px', 'calc(100% - 20px)');
    const point = (): string => `${random.pick(0, 50, 100)}% ${random.pick(0, 50, 100)}%`;
    const at = (): string => random.pick('', ` at ${point()}`);
    const shape = random.weighted(
      [6, () => `inset(${random.some(1, 4, length).join(' ')}${random.pick('', '', ' round 4px')})`],
      [2, () => `circle(${random.pick('0', '20px', '50%', '100%')}${at()})`],
      [1, () => `ellipse(${random.pick('0', '40px', '50%')} ${random.pick('20px', '50%')}${at()})`],
      [
        2,
        () =>
          `polygon(${random.pick('0 0,0 0,0 0', '0 0,100% 0,100% 100%,0 100%', '0 0,100% 0,100% 0,0 0', '0 0,50% 0,40% 100%,0 100%')})`,
      ],
      [1, () => `xywh(0 0 ${random.pick('0', '50%', '100%')} 100%)`],
      [1, () => random.pick('border-box', 'padding-box')],
    );
    return `clip-path:${shape}`;
  }

  #transform(): string {
    const { random } = this;
    const transform = random.weighted(
      [5, () => `transform:translate${random.pick('X', 'Y')}(${this.#offset()})`],
      [1, () => `translate:${this.#offset()} ${this.#offset()}`],
      [4, () => `transform:scale${random.pick('', '', 'X', 'Y')}(${random.pick(0, 0.5, 0.75, 1.5, 2, -1)})`],
      [1, () => `scale:${random.pick(0, 0.5, 2)}`],
      [2, () => `transform:rotate(${random.pick(-90, 90, 180, 5, 45)}deg)`],
      [
        1,
        () =>
          random.pick(
            'transform:translateZ(0)',
            'will-change:transform',
            'perspective:500px',
            'transform:rotateX(90deg)',
          ),
      ],
    );
    return transform + random.pick('', '', ';transform-origin:0 0');
  }

  #flow(): string {
    return this.random.pick(
      'direction:rtl',
      'direction:rtl',
      'writing-mode:vertical-rl',
      'writing-mode:vertical-lr',
      'writing-mode:vertical-rl;direction:rtl',
      'writing-mode:sideways-lr',
    );
  }

  #declarations(): string {
    const { random } = this;
    return random.weighted(
      [18, () => this.#position()],
      [18, () => this.#overflow()],
      [4, () => this.#clip()],
      [6, () => this.#clipPath()],
      [10, () => this.#transform()],
      [3, () => `opacity:${random.pick(0, 0.3, 0.9)}`],
      [4, () => `zoom:${random.pick(0.5, 1.5, 2)}`],
      [7, () => this.#flow()],
      [4, () => 'display:contents'],
      [
        6,
        () =>
          `display:${random.pick('block', 'inline', 'inline-block', 'flex', 'grid', 'table', 'flex;flex-direction:row-reverse', 'flex;flex-direction:column-reverse')}`,
      ],
      [
        4,
        () => `content-visibility:${random.pick('auto', 'auto', 'auto;contain-intrinsic-size:auto 100px', 'hidden')}`,
      ],
      [3, () => `contain:${random.pick('paint', 'layout', 'strict', 'content', 'size')};${this.#size()}`],
      [1, () => `filter:${random.pick('blur(1px)', 'grayscale(1)')}`],
      [2, () => `visibility:${random.pick('hidden', 'visible')}`],
      [4, () => `${random.pick('margin-left', 'margin-top', 'text-indent')}:${this.#offset()}`],
      [
        4,
        () =>
          random.pick(
            'padding:10px',
            'border:10px solid transparent',
            'white-space:nowrap',
            'text-align:center',
            'float:right',
          ),
      ],
    );
  }
}

export function layoutSample(seed: number): string {
  return new LayoutWriter(new Random(`layout ${seed}`)).document(`c${seed}`);
}
