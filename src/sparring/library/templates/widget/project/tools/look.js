import { find, launch } from './browser.js';
import { serve } from './server.js';

const SCREENSHOT = '/tmp/look.png';

const { server, url } = await serve();
const browser = await launch();
const page = await browser.newPage();
page.setDefaultTimeout(10_000);
page.on('pageerror', (error) => console.error(`The page threw: ${error.stack}`));
page.on('console', (message) => console.error(`console.${message.type()}: ${message.text()}`));

async function click(text) {
  const field = page.getByLabel(text).and(page.locator('input')).filter({ visible: true });
  await ((await field.count()) ? field : find(page, text)).first().click();
}

const STEPS = {
  click,
  type: (text) => page.keyboard.type(text),
  press: (key) => page.keyboard.press(key),
  width: (pixels) => page.setViewportSize({ width: Number(pixels), height: 720 }),
  html: async () => console.log(await page.innerHTML('body')),
};

try {
  await page.goto(url, { waitUntil: 'networkidle', timeout: 60_000 });
  for (const step of process.argv.slice(2)) {
    const [name, value] = step.split(/=(.*)/);
    if (!Object.hasOwn(STEPS, name)) throw new Error(`Unknown step ${name}. There are: ${Object.keys(STEPS).join(', ')}`);
    await STEPS[name](value);
    await page.waitForTimeout(600);
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
console.log(await page.innerText('body'));
await page.screenshot({ path: SCREENSHOT, fullPage: true, timeout: 60_000 });
console.log(`\nScreenshot: ${SCREENSHOT}`);
await browser.close();
server.close();
