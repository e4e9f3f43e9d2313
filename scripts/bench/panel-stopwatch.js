// Evaluated inside the panel. Each step is timed from the action to the first paint after its result shows.
(() => {
  const find = (selector) => document.querySelector(selector);
  const button = (name) => [...document.querySelectorAll('button')].find(({ textContent }) => textContent === name);
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  const answeredAt = {};
  const send = browser.runtime.sendMessage.bind(browser.runtime);
  browser.runtime.sendMessage = (message) =>
    send(message).finally(() => (answeredAt[message.type] = performance.now()));

  // The file is kept for the import instead of being saved.
  let exported;
  URL.createObjectURL = (blob) => ((exported = blob), 'blob:');
  HTMLAnchorElement.prototype.click = () => {};

  async function time(action, isDone = () => true) {
    await pause(120);
    const start = performance.now();
    action();
    while (!isDone(start)) {
      if (find('[role=alert]').textContent) throw new Error(find('[role=alert]').textContent);
      await pause(1);
    }
    await painted();
    return performance.now() - start;
  }
  const untilSaid = (action) => {
    const said = find('.status > *');
    return time(action, () => !said.isConnected && !['', 'Working…'].includes(find('.status').textContent));
  };
  const untilAnswered = (type, action) => time(action, (start) => answeredAt[type] > start);
  const median = async (step) => {
    const times = [];
    for (let index = 1; index <= 7; index++) times.push(await step(index));
    return times.toSorted((a, b) => a - b)[3];
  };
  const search = (value) => Object.assign(find('[type=search]'), { value }).dispatchEvent(new Event('input'));
  const press = (key) => find('[role=listbox]').dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));

  const toggleBoxes = () => untilAnswered('showBoxes', () => button('Highlight all').click());

  window.stopwatch = {
    scan: () => untilSaid(() => button('Scan').click()),
    highlight: () => median(() => untilAnswered('highlight', () => press('ArrowDown'))),
    toggleBoxes,
    highlightAll: () => median(async (index) => (index > 1 && (await toggleBoxes()), toggleBoxes())),
    filter: () => median((index) => time(() => search(index % 2 ? 'item 1' : ''))).finally(() => search('')),
    scroll: () => median(() => time(() => find('[role=listbox]').scrollBy(0, 400))),
    verdict: () => median(() => untilSaid(() => press('f'))),
    export: (name) => untilSaid(() => button(name).click()),
    watch: () => untilAnswered('watch', () => button('Watch').click()),
    shortcutShown: () => untilSaid(() => {}).then(() => Date.now()),
    press: (name) => untilSaid(() => button(name).click()),
    note: () =>
      median((index) =>
        untilAnswered('changeVerdict', () =>
          Object.assign(find('#note'), { value: 'n'.repeat(index) }).dispatchEvent(new Event('input')),
        ),
      ),
    auditShown: () =>
      time(
        () => {},
        () => find('.page-card'),
      ),
    openAudit: () =>
      time(
        () => button('Audit').click(),
        () => find('.page-card'),
      ),
    async changeExport(change) {
      exported = new Blob([JSON.stringify(change(JSON.parse(await exported.text())))]);
    },
    async import() {
      await time(() => button('Audit').click());
      const transfer = new DataTransfer();
      transfer.items.add(new File([exported], 'backup.json'));
      return untilSaid(() =>
        Object.assign(find('[type=file]'), { files: transfer.files }).dispatchEvent(new Event('change')),
      );
    },
  };
  return true;
})();
