import { expect, test } from './fixtures.js';

const SGF = '(;FF[4]GM[4]SZ[15];B[hh];W[hi];B[jd])';

async function openDialog(game) {
  await game.button('Menu').click();
  await game.button('Open a record').click();
}

async function paste(game, text) {
  await game.field('Record').fill(text);
  await game.button('Open').click();
}

async function expectTheGame(game) {
  await expect(game.status).toContainText('of 3');
  await game.page.getByRole('slider').fill('3');
  await expect(game.page.locator('.taken')).toHaveCount(3);
  for (const label of ['h7, X', 'i7, O', 'd9, X']) await expect(game.field(label)).toBeVisible();
}

test('text, a link, a chosen file and a dropped one open in Review', async ({ game, page }) => {
  await game.open();
  for (const text of [
    '1. H8 h7 2. j12',
    'https://example.org/#/h8h7j12',
    `Look! ${game.url}#board=15x15&moves=h7,i7,d9`,
  ]) {
    await openDialog(game);
    await paste(game, text);
    await expectTheGame(game);
    await game.button('My match').click();
  }

  await openDialog(game);
  const psq = '\ufeffPiskvorky 15x15, 11:11, 0\r\n8,8,0\r\n8,9,0\r\n10,4,0\r\n-1\r\n';
  await page.setInputFiles('#record-file', {
    name: 'a.psq',
    mimeType: 'text/plain',
    buffer: Buffer.from(psq, 'utf16le'),
  });
  await expectTheGame(game);
  await game.button('My match').click();

  await page.evaluate((text) => {
    const drop = new Event('drop');
    drop.dataTransfer = { files: [new File([text], 'a.sgf')] };
    dispatchEvent(drop);
  }, SGF);
  await expectTheGame(game);
});

test('what cannot be taken gets its move and its cause, and stays in the box', async ({
  game,
  page,
}) => {
  await game.open();
  await openDialog(game);
  for (const [text, message] of [
    ['h8 h7 h8', 'move 3: that cell is taken'],
    ['(;AB[aa][bb];W[cc])', 'set-up stones do not alternate'],
    ['(;GM[1];B[aa])', 'another game'],
    ['<b>hello</b>', 'move 1: a move is written like h8'],
    [`${game.url}#moves=b1,b1`, 'move 2, b1: that cell is taken'],
  ]) {
    await paste(game, text);
    await expect(page.getByRole('dialog')).toContainText(message);
    await expect(game.field('Record')).toHaveValue(text);
  }
  await game.expectAccessible();
  await page.setInputFiles('#record-file', {
    name: 'a.sgf',
    mimeType: 'text/plain',
    buffer: Buffer.alloc(2 ** 20 + 1, ' '),
  });
  await expect(page.getByRole('dialog')).toContainText('more than 1 MB');
  await paste(game, 'a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1 k3 h8');
  await expect(game.notice).toContainText('up to move 11, which makes six');
});

test("a record is copied and saved, and the clubs' coordinates leave links alone", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const writeText = async (text) => Object.assign(window, { copied: text });
    Object.defineProperty(navigator, 'clipboard', { value: { writeText } });
    HTMLAnchorElement.prototype.click = () => {};
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => {
      if (blob.type.includes('sgf')) window.saved = blob;
      return createObjectURL(blob);
    };
  });
  await game.open('#board=15x15&moves=h7,i7,d9');
  await game.choose('Coordinates', 'h8');
  await page.reload();
  await expect(game.status).toContainText('X played j12.');
  await expect(page.locator('#row-labels > :first-child')).toHaveText('15');
  await expect(page.locator('#column-labels')).toHaveText('abcdefghijklmno');
  await game.button('Share').click();
  await expect(game.field('Link')).toHaveValue(/moves=h7,i7,d9$/);
  await page.keyboard.press('Escape');

  await game.button('Menu').click();
  await game.button('Review').click();
  await game.button('Save as SGF').click();
  await game.button('Copy the record').click();
  expect(await page.evaluate(async () => [window.copied, await window.saved.text()])).toEqual([
    'h8 h7 j12',
    `${SGF}\n`,
  ]);
});
