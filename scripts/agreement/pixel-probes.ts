// These functions run in the page that holds the samples' frames. Each is sent there by itself, so it imports nothing.

/**
 * Scrolls each of these frames as a user could, to where its text is likeliest to show. It tries many positions and
 * keeps the one at which the browser's hit testing finds most of the text. Only the screenshot that follows decides.
 */
export async function scrollTowardsText(indexes: number[], round: number): Promise<void> {
  const TRIES = 40;
  let draws = 1 + round * 7919;
  const draw = (): number => (draws = (draws * 48_271) % 0x7f_ff_ff_ff) / 0x7f_ff_ff_ff;
  const pointIn = ({ x, y, width, height }: DOMRect, across: number, down: number): DOMPoint =>
    new DOMPoint(x + width * across, y + height * down);

  for (const index of indexes) {
    const view = window[index] as Window;
    const { document } = view;
    const { body, documentElement: root } = document;
    const text = document.createTreeWalker(body, NodeFilter.SHOW_TEXT).nextNode() as Text;
    const range = document.createRange();
    range.selectNodeContents(text);
    const viewport = new DOMRect(0, 0, view.innerWidth, view.innerHeight);

    const axes: [scroller: Element, axis: 'scrollLeft' | 'scrollTop'][] = [];
    const viewportOwner = view.getComputedStyle(root).overflow === 'visible' ? body : root;
    for (let element = text.parentElement; element && element !== root; element = element.parentElement) {
      const { overflowX, overflowY } = view.getComputedStyle(element);
      if (element !== viewportOwner && /auto|scroll/.test(overflowX)) axes.push([element, 'scrollLeft']);
      if (element !== viewportOwner && /auto|scroll/.test(overflowY)) axes.push([element, 'scrollTop']);
    }
    // Hidden overflow on the viewport counts as a passing lock along the block axis.
    const isHorizontal = view.getComputedStyle(body).writingMode === 'horizontal-tb';
    const { overflowX, overflowY } = view.getComputedStyle(viewportOwner);
    if (!isHorizontal || !/hidden|clip/.test(overflowX)) axes.push([root, 'scrollLeft']);
    if (isHorizontal || !/hidden|clip/.test(overflowY)) axes.push([root, 'scrollTop']);

    const aim = (): number[] => {
      const [across, down] = [draw(), draw()];
      return axes.map(([scroller, axis]) => {
        const scrollTo = (offset: number): [number, DOMPoint] => {
          scroller[axis] = offset;
          return [scroller[axis], pointIn(range.getBoundingClientRect(), across, down)];
        };
        const [[least, from], [most, to]] = [scrollTo(-1e6), scrollTo(1e6)];
        const goal = pointIn(scroller === root ? viewport : scroller.getBoundingClientRect(), draw(), draw());
        const [x, y] = [to.x - from.x, to.y - from.y];
        const share = ((goal.x - from.x) * x + (goal.y - from.y) * y) / (x * x + y * y);
        const isBlind = Number.isNaN(share) || draw() < 0.2;
        return scrollTo(least + (most - least) * (isBlind ? draw() * 1.4 - 0.2 : share))[0];
      });
    };
    // Hit testing finds only elements that have a box.
    let holder = text.parentElement as Element;
    while (view.getComputedStyle(holder).display === 'contents') holder = holder.parentElement as Element;
    const score = (): number => {
      const points = [...range.getClientRects()].flatMap((line) =>
        Array.from({ length: 12 }, () => pointIn(line, draw(), draw())),
      );
      const hits = points.filter(({ x, y }) => document.elementsFromPoint(x, y).includes(holder));
      // Content that is not rendered yet cannot be hit, so nearness counts too.
      const { x, y } = pointIn(range.getBoundingClientRect(), 0.5, 0.5);
      return hits.length - Math.hypot(x - viewport.width / 2, y - viewport.height / 2) / 1e5;
    };

    const tries = Array.from({ length: TRIES }, () => ({ offsets: aim(), score: score() }));
    const best = tries.reduce((first, second) => (second.score > first.score ? second : first));
    for (const [position, [scroller, axis]] of axes.entries()) scroller[axis] = best.offsets[position] as number;
  }
  for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
}

/** For each frame in a screenshot, how many rows or columns, whichever are fewer, hold a pixel that is not white. */
export async function measureInk(screenshot: string): Promise<number[]> {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${screenshot}`)).blob());
  const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  canvas.drawImage(image, 0, 0);
  return [...document.querySelectorAll('iframe')].map((frame) => {
    const { x, y, width, height } = frame.getBoundingClientRect();
    const pixels = new Int32Array(canvas.getImageData(x, y, width, height).data.buffer);
    const [columns, rows] = [new Set<number>(), new Set<number>()];
    for (let index = 0; index < pixels.length; index++) {
      if (pixels[index] === -1) continue;
      columns.add(index % width);
      rows.add(Math.floor(index / width));
    }
    return Math.min(columns.size, rows.size);
  });
}
