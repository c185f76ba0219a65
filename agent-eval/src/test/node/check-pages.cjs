// Opens each page of a folder in Chromium as a reader would, and leaves screenshots beside it.
const assert = require('node:assert/strict');
const { readdirSync } = require('node:fs');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { chromium } = require('playwright-core');

const folder = process.argv[2];
const views = {
  light: { colorScheme: 'light', viewport: { width: 1000, height: 800 } },
  dark: { colorScheme: 'dark', viewport: { width: 1000, height: 800 } },
  phone: { colorScheme: 'light', viewport: { width: 360, height: 740 } },
};

async function checkFoldOpensByKeyboard(page) {
  const folds = await page.locator('details:not([open]) > summary:visible').count();
  if (folds === 0) return;
  const isOnClosedFold = () => document.activeElement.matches('details:not([open]) > summary');
  for (let presses = 0; !(await page.evaluate(isOnClosedFold)); presses++) {
    assert.ok(presses < 50, 'Tab reaches a fold');
    await page.keyboard.press('Tab');
  }
  assert.equal(await page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle), 'solid');
  await page.keyboard.press('Enter');
  assert.ok(await page.evaluate(() => document.activeElement.parentElement.open), 'Enter opens the fold');
}

// Runs in the page, with every fold open.
function inspect() {
  const all = selector => [...document.querySelectorAll(selector)];
  all('details').forEach(fold => (fold.open = true));
  const width = document.documentElement.clientWidth;
  return {
    tooWide: document.documentElement.scrollWidth > width,
    cutOff: all('.text').filter(text => text.scrollWidth > text.clientWidth + 2).length,
    planted: all('script, .planted, [onfocus], [onerror]').length,
    brokenImages: all('img').filter(image => image.naturalWidth === 0).length,
    deadLinks: all('a[href^="#"]').filter(link => !document.getElementById(link.hash.slice(1))).length,
    isDark: Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]) < 128,
  };
}

async function check(page, name, view) {
  const url = pathToFileURL(join(folder, name)).href;
  const complaints = [];
  page.removeAllListeners('request');
  page.removeAllListeners('console');
  page.on('request', request => request.url() === url || request.url().startsWith('data:') || complaints.push(request.url()));
  page.on('console', message => complaints.push(message.text()));
  await page.goto(url);
  await page.screenshot({ path: join(folder, name.replace('.html', `-${view}.png`)), fullPage: true });
  await checkFoldOpensByKeyboard(page);
  const sound = { tooWide: false, cutOff: 0, planted: 0, brokenImages: 0, deadLinks: 0, isDark: view === 'dark' };
  assert.deepEqual(await page.evaluate(inspect), sound);
  if (name.startsWith('run~') || name === 'report.html') {
    assert.match(await page.innerText('main'), /<script>document\.title='planted'<\/script>/);
  }
  assert.deepEqual(complaints, []);
  if (name === 'index.html') {
    await page.click('.runs a');
    await page.click('text=All runs');
  }
}

(async () => {
  const browser = await chromium.launch({ executablePath: process.env.TENON_CHROMIUM, args: ['--disable-gpu', '--disable-quic'] });
  try {
    for (const [view, options] of Object.entries(views)) {
      const page = await browser.newPage({ ...options, offline: true, javaScriptEnabled: view !== 'dark' });
      for (const name of readdirSync(folder).filter(file => file.endsWith('.html'))) {
        console.log(name, view);
        await check(page, name, view);
      }
    }
  } finally {
    await browser.close();
  }
})();
