import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as languages from '../../web/src/ui/languages/index.js';
import { addWords, dictionaries, knownLanguage, say, setLanguage } from '../../web/src/ui/words.js';
import { bundles, markup } from '../../web/tools/sources.js';

for (const [code, { first, later }] of Object.entries(languages))
  addWords({ [code]: { ...first, ...later } });

const placeholders = (text) => [...new Set(text.match(/{\w+}/g))].sort();
const forms = (entry) => (typeof entry === 'string' ? [entry] : Object.values(entry));

for (const [language, words] of Object.entries(dictionaries)) {
  test(`${language} has every word, placeholder and plural form`, () => {
    assert.deepEqual(Object.keys(words).sort(), Object.keys(dictionaries.en).sort());
    assert.deepEqual(
      Object.keys({ ...languages }[language].first),
      Object.keys(languages.en.first),
    );
    const rules = new Intl.PluralRules(language);
    for (const [key, entry] of Object.entries(words)) {
      for (const text of forms(entry))
        assert.deepEqual(placeholders(text), placeholders(forms(dictionaries.en[key])[0]), key);
      for (let n = 0; n <= 400 && typeof entry !== 'string'; n++)
        assert.ok(entry[rules.select(n)], key);
    }
  });
}

test('the page asks only for words that exist', () => {
  const keys = [
    ...markup()
      .join('')
      .matchAll(/data-(?:word|label)="(\w+)"/g),
  ].map((match) => match[1]);
  assert.ok(keys.length > 0);
  assert.deepEqual(
    keys.filter((key) => !(key in dictionaries.en)),
    [],
  );
});

test('the first screen names no word that arrives later', async () => {
  const [script] = await bundles({});
  const names = [...(script + markup()[0]).matchAll(/"(\w+)"/g)].map((match) => match[1]);
  assert.ok(names.includes('undo'));
  assert.deepEqual(
    names.filter((name) => name in languages.en.later),
    [],
  );
});

test('every code that the engine can send has a word', () => {
  const codes = readFileSync(new URL('../../core/wasm/codes.h', import.meta.url), 'utf8');
  const names = [...codes.matchAll(/= "(\w+)"/g)].map((match) => match[1]);
  assert.ok(names.length > 20);
  assert.deepEqual(
    names.filter((name) => !(name in dictionaries.en)),
    [],
  );
});

test('the first known language is taken, with its plurals', () => {
  setLanguage(knownLanguage(['zz', 'ru-RU', 'en']));
  assert.deepEqual(
    [1, 2, 5].map((n) => say('winIn', { n })),
    ['победа за 1 ход', 'победа за 2 хода', 'победа за 5 ходов'],
  );
  setLanguage(knownLanguage(['constructor']));
  assert.equal(say('won', { name: '$& {name}' }), '$& {name} Won!');
});
