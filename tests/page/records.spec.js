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

const chooseFile = (page, buffer) =>
  page.setInputFiles('#record-file', { name: 'a.txt', mimeType: 'text/plain', buffer });

/** What is copied or saved from now on goes to `window.copied` and `window.saved`. */
async function catchOutput(page) {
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
}

async function savedText(game) {
  await game.button('Share').click();
  await game.button('Save as SGF').click();
  return game.page.evaluate(() => window.saved.text());
}

async function expectTheGame(game) {
  await expect(game.status).toContainText('of 3');
  await game.page.getByRole('slider').fill('3');
  await game.expectMarks(/^\.{54}X\.{57}X\.{14}O\.{97}$/);
}

test('text, a link, a chosen file and a dropped one open in Review @everywhere', async ({
  game,
  page,
}) => {
  await game.open();
  for (const text of [
    '1. H8 h7 2. j12',
    'https://example.org/#/h8h7j12',
    `Look! ${game.url}#board=15x15&moves=h7,i7,d9`,
  ]) {
    await openDialog(game);
    await paste(game, text);
    await expectTheGame(game);
    await game.button('Back').click();
  }

  await openDialog(game);
  const psq = '\ufeffPiskvorky 15x15, 11:11, 0\r\n8,8,0\r\n8,9,0\r\n10,4,0\r\n-1\r\n';
  await chooseFile(page, Buffer.from(psq, 'utf16le'));
  await expectTheGame(game);
  await game.button('Back').click();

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
    ['h8 h7\nh8', 'line 2, move 3, “h8”: that cell is taken'],
    ['(;GM[1];B[aa];B[bb])', 'moves twice. The file says GM[1]'],
    ['h8 <b>hello</b> h7', 'move 2, “<b”: that is not a move'],
    [`${game.url}#moves=b1,b1`, 'move 2, b1: that cell is taken'],
  ]) {
    await paste(game, text);
    await expect(page.getByRole('dialog')).toContainText(message);
    await expect(game.field('Record')).toHaveValue(text);
  }
  await game.expectAccessible();
  await chooseFile(page, Buffer.alloc(2 ** 20 + 1, ' '));
  await expect(page.getByRole('dialog')).toContainText('more than 1 MB');
  await chooseFile(page, Buffer.from('(;B[hh]C[\x95\x5c];W[ii])', 'latin1'));
  await expect(page.getByRole('dialog')).toContainText('they could change the moves');
  await paste(game, 'a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1 k3 h8');
  await expect(game.notice).toContainText('opened as Exactly five');
});

test("a record is copied and saved, and the clubs' coordinates leave links alone", async ({
  game,
  page,
}) => {
  await catchOutput(page);
  await game.open('#board=15x15&moves=h7,i7,d9');
  await expect(game.status).toContainText('X played j12.');
  await expect(page.locator('#row-labels > :first-child')).toHaveText('15');
  await expect(page.locator('#column-labels')).toHaveText('abcdefghijklmno');
  await game.button('Share').click();
  await expect(game.field('Link')).toHaveValue(/moves=h7,i7,d9$/);
  await page.keyboard.press('Escape');

  expect(await savedText(game)).toMatch(/SZ\[15].*;B\[hh];W\[hi];B\[jd]\)\n$/);
  await game.button('Copy the record').click();
  expect(await page.evaluate(() => window.copied)).toBe('h8 h7 j12');
});

test('a file of many games is a list, on a phone and by keyboard', async ({ game, page }) => {
  const tagged = (name, moves) => `[Black "${name}"]\n[White "Bob"]\n\n${moves} 0-1\n\n`;
  const text = [
    tagged('Ann', 'h8 h8'),
    tagged('Annabel'.repeat(40), 'h8').repeat(99),
    tagged('<b>Eve</b>', '1. h8 h7 {Why?} 2. j12'),
  ].join('');
  await page.setViewportSize({ width: 320, height: 568 });
  await catchOutput(page);
  await game.open();
  await openDialog(game);
  await chooseFile(page, Buffer.from(text));
  const list = page.getByRole('dialog', { name: 'Choose a game' });
  await expect(list).toContainText('This record holds 101 games.');
  await page.keyboard.press('Enter');
  await expect(list).toContainText('line 4, move 2, “h8”: that cell is taken');
  await game.expectAccessible();

  await game.button('Show more games').press('Enter');
  await expect(page.locator(':focus')).toHaveText('101. <b>Eve</b> – Bob Bob Won! 3 moves');
  await game.pause();
  await page.keyboard.press('Enter');
  await expect(game.status).toContainText('of 3');
  await page.reload();
  await expect(page.locator('#caption-text')).toHaveText('<b>Eve</b> – Bob, 0-1');
  expect(await savedText(game)).toContain('PB[<b>Eve</b>]PW[Bob]RE[W+];B[hh];W[hi]C[Why?];B[jd])');
});

test("a file's list can be opened again, for another of its games", async ({ game, page }) => {
  await game.open();
  await openDialog(game);
  await expect(page.locator('#last-list')).toBeHidden();
  await chooseFile(page, Buffer.from('(;B[hh])(;B[hh];W[ii])'));
  await page.locator('#record-rows button').first().press('Enter');
  await expect(game.status).toContainText('of 1');
  await openDialog(game);
  await game.button('Choose another game from the last file').press('Enter');
  await page.locator('#record-rows button').last().press('Enter');
  await expect(game.status).toContainText('of 2');
});

test('a second record does not join the first', async ({ game, page }) => {
  await game.open();
  for (const text of ['(3x3) a1 b2 c3', '(3x3) a2 b1']) {
    await openDialog(game);
    await page.keyboard.insertText(text);
    await game.button('Open').click();
    await game.pause();
  }
  await expect(game.status).toContainText('of 2');
});
