// Generated pages. Labels differ from control to control, and one name in ten fails.

const VERBS = ['Edit', 'Renew', 'Download', 'Compare', 'Cancel', 'Réserver', 'Öffnen'];
const STYLE = `<style>body{font:14px system-ui}.hidden{position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0 0 0 0)}
  .scrolls{overflow:auto}.tiles{display:grid;grid-template-columns:repeat(4,1fr)}.tile{overflow:hidden;border-radius:6px}</style>`;

const repeat = (count: number, item: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => item(index)).join('');
const labelOf = (index: number): string => `${VERBS[index % VERBS.length]} item ${index}`;
const nameOf = (index: number): string =>
  index % 10 === 3 ? `Actions for row ${index}` : `${labelOf(index)}, in stock`;

const tile = (
  index: number,
): string => `<li class="tile"><h3>Product ${index}</h3><p>A <em>short</em> description with <a href="#">a link</a>.</p>
  <button aria-label="${nameOf(index)}"><svg width="10" height="10"></svg><span>${labelOf(index)}</span><span class="hidden"> now</span></button></li>`;

const row = (
  index: number,
): string => `<tr><th id="r${index}">${nameOf(index)}</th><td>${index * 7}</td><td><span>Open</span></td>
  <td><a href="#" aria-labelledby="r${index}">${labelOf(index)}</a></td></tr>`;

const field = (index: number): string =>
  `<div><label for="f${index}">${labelOf(index)}</label><p>A hint</p><input id="f${index}" aria-label="${nameOf(index)}"></div>`;

const japanese = (index: number): string =>
  `<li><p>商品の説明です。</p><button aria-label="商品${index}を${index % 10 === 3 ? '購入' : 'カートに追加'}">カートに追加</button></li>`;

export const PAGES = {
  shop: (controls: number): string => `${STYLE}<ul class="tiles">${repeat(controls, tile)}</ul>`,
  table: (controls: number): string => `${STYLE}<div class="scrolls"><table>${repeat(controls, row)}</table></div>`,
  form: (controls: number): string => `${STYLE}<form>${repeat(controls, field)}</form>`,
  japanese: (controls: number): string => `${STYLE}<ul lang="ja">${repeat(controls, japanese)}</ul>`,
};

/** Every control fails, so that the list and the exports hold them all. */
export const failingPage = (controls: number): string =>
  PAGES.shop(controls)
    .replaceAll('aria-label="', 'aria-label="Open: ')
    .replaceAll(/Open: \S+/g, 'Open');

/** Sixty times a second it changes a label, replaces a control and moves a box. */
export const busyPage = (
  controls: number,
): string => `<div><span id="box">Live</span></div><button id="clock" aria-label="Time">0</button><ul id="feed"><li></li></ul>
  ${PAGES.shop(controls)}<script>let tick = 0; window.ticking = setInterval(() => {
    clock.firstChild.data = 'Tick ' + ++tick;
    feed.firstChild.innerHTML = '<a href="#" aria-label="Story ' + tick + ' in full">Story ' + tick + '</a>';
    box.style.marginLeft = (tick % 50) + 'px';
  }, 1000 / 60)</script>`;
