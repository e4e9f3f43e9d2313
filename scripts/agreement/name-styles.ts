/** The classes that the samples use, nearly all for generated content. */
export const NAME_STYLES = `<style>
  .before::before { content: attr(data-word) }
  .after::after { content: "aft" }
  .spaced::before { content: "pre " "fix " }
  .block::after { content: "blk"; display: block }
  .boxed::before { content: "box"; display: inline-block }
  .alt::before { content: "\\2605" / "star" }
  .mute::after { content: "mute" / "" }
  .gone::before { content: "gone"; display: none }
  .veiled::after { content: "veil"; visibility: hidden }
  .escaped::after { content: "a\\"b\\A c" }
  .clear::after { content: ""; display: table }
  .picture::before { content: url(/npm/material-symbols/missing.png) }
  .offscreen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip: rect(0 0 0 0) }
</style>`;

export const CLASSES = [...NAME_STYLES.matchAll(/^ +\.(\w+)/gm)].map(([, name]) => name);
