import { after } from 'node:test';
import { find, launch } from '../tools/browser.js';
import { serve } from '../tools/server.js';

const browser = await launch();
const page = await browser.newPage();
page.setDefaultTimeout(15_000);
page.on('pageerror', (error) => console.error(`The page threw: ${error.message}`));
after(() => browser.close());

/** Opens the page on a server of its own, with fresh sample data. */
export async function open(t) {
  const { server, url } = await serve();
  t.after(() => server.close().closeAllConnections());
  await page.goto(url, { timeout: 60_000 });

  // With `name`, the first such text after that __NOUN__'s name.
  const text = (wanted, name) =>
    name
      ? find(page, name).first().locator(`xpath=following::*[text()[normalize-space() = "${wanted}"]]`).first()
      : find(page, wanted).first();

  return {
    page,
    click: (wanted, name) => text(wanted, name).click(),
    fill: (value) => page.locator('input:visible').last().fill(value),
    sees: (wanted, name) => text(wanted, name).waitFor(),
    doesNotSee: (wanted) => text(wanted).waitFor({ state: 'hidden' }),
  };
}
