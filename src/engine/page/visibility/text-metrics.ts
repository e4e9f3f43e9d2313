let canvas: OffscreenCanvasRenderingContext2D | undefined;
let canvasFont = '';

/** Measures in an element's font. Setting a canvas's font is slow, and most labels of a page share one. */
export function measurerFor(style: CSSStyleDeclaration, size = style.fontSize): (text: string) => TextMetrics {
  const font = `${style.fontStyle} ${style.fontWeight} ${size} ${style.fontFamily}`;
  return (text) => {
    canvas ??= new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
    if (font !== canvasFont) canvas.font = canvasFont = font;
    return canvas.measureText(text);
  };
}
