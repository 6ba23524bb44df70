import { execSync } from 'node:child_process';
import { chromium } from 'playwright-core';

export function launch() {
  return chromium.launch({ executablePath: execSync('command -v chromium', { encoding: 'utf8' }).trim() });
}

/** The elements that show this text. */
export function find(page, text) {
  return page.getByText(new RegExp(RegExp.escape(text))).filter({ visible: true });
}
