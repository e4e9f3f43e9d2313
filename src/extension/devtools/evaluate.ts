import browser from 'webextension-polyfill';

/** Only Chromium has these. */
export interface EvaluateOptions {
  frameURL?: string;
  useContentScriptContext?: boolean;
}

export const IS_FIREFOX = location.protocol === 'moz-extension:';

/**
 * Evaluates an expression in the inspected page, and gives nothing if that throws.
 * No text of the page's may ever be part of `expression`.
 */
export async function evaluate(expression: string, options: EvaluateOptions = {}): Promise<unknown> {
  // Boxed, because the value comes bare from one browser and as [value, error] from the other.
  const boxed = `({ value: ${expression} })`;
  const { inspectedWindow } = browser.devtools;
  const result: unknown = await (
    IS_FIREFOX ? inspectedWindow.eval(boxed) : inspectedWindow.eval(boxed, { ...options })
  ).catch(() => undefined);
  return ((Array.isArray(result) ? result[0] : result) as { value?: unknown } | undefined)?.value;
}
