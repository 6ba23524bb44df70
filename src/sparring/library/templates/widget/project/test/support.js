import { after } from 'node:test';
import { find, launch } from '../tools/browser.js';
import { serve } from '../tools/server.js';

const browser = await launch();
after(() => browser.close());

/** Opens the page on fresh sample data, and closes it when the test ends. */
export async function open(t) {
  const { server, url } = await serve();
  const page = await browser.newPage();
  t.after(async () => {
    await page.close();
    server.close();
  });
  page.on('pageerror', (error) => t.diagnostic(`The page threw: ${error.message}`));
  await page.goto(url);
  page.setDefaultTimeout(8000);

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
