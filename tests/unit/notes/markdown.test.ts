import { describe, expect, test } from 'vitest'
import { seededChance } from '@shared/campaign/workbench'
import { webLink } from '@shared/ipc/webLink'
import { diceIn } from '@shared/notes/markdown/dice'
import { embeddedPart, embedsIn } from '@shared/notes/markdown/embeds'
import { linksIn, linkText, relink } from '@shared/notes/markdown/links'
import { withoutSecrets } from '@shared/notes/markdown/secrets'

const names = (text: string) => linksIn(text).map(({ name }) => name)

describe('links', () => {
  test.each([
    ['[[Quill]]', { name: 'Quill', id: null }],
    ['[[Quill^a1|the fixer]]', { name: 'Quill', id: 'a1', label: 'the fixer' }],
    ['| [[Quill\\|Q]] |', { name: 'Quill', label: 'Q', bar: '\\|' }],
    ['[[Quill#^block]]', { name: 'Quill', id: null, heading: '^block' }],
    ['[[#Debts]]', { name: '', heading: 'Debts' }],
    ['![[São Ж 龍 🚀]]', { name: 'São Ж 龍 🚀' }],
  ])('%s is read', (text, link) => expect(linksIn(text)).toMatchObject([link]))

  test.each([
    '`[[No]]` [[Yes]]',
    '``a ` [[No]]`` [[Yes]]',
    '```\n[[No]]\n```\n[[Yes]]',
    '~~~~\n~~~\n[[No]]\n~~~~\n[[Yes]]',
    '> ```\n> [[No]]\n\n[[Yes]]',
    '[[Yes]]\n```js\r\n[[No]]',
    'it`s\n\n[[Yes]] it`s',
    '\\`[[Yes]]\\` \\[[No]] [[]] [[ ]]',
  ])('code holds none: %j', (text) => expect(names(text)).toEqual(['Yes']))

  test('any name makes one link that keeps its id', () => {
    for (const name of ['Dock #9', 'a]]b', 'A|B^c', '`x`', '100%%', 'end\\', '###'])
      expect(linksIn(`${linkText({ name, id: 'a1' })} and \`code\``), name).toMatchObject([{ id: 'a1' }])
  })

  test('new ids leave the rest as it is', () =>
    expect(relink('[[A^a#H|x]] [[B]] `[[A^a]]`', () => 'z')).toBe('[[A^z#H|x]] [[B]] `[[A^a]]`'))
})

describe('secret passages', () => {
  test.each([
    ['He is away %%dead%%.', 'He is away.'],
    ['A\n\n%%\n## Hush\n\nhush\n%%\n\nB', 'A\n\nB'],
    ['- a\n- %%hush%%\n- b', '- a\n- b'],
    ['A %%hush, never closed\n\nhush', 'A'],
    ['A\n\n> [!SECRET]- Hush\n> hush\n>\n> hush\nhush\n\nB', 'A\n\nB'],
    ['> A\n> > [!gm]\n> > hush\n>\n> B', '> A\n>\n> B'],
    ['- > [!gm] hush\n  > hush\n\nB', 'B'],
    ['A\r\n\r\n> [!gm]\r\n> hush\r\n\r\nB', 'A\r\n\r\nB'],
    ['---\nrole: hush\n---\nA', 'A'],
    ['Type `%%` so %%hush%%', 'Type `%%` so'],
    ['```\n%% hush\n```\nA %%hush%% B', '```\nA B'],
    ['> [!note] A', '> [!note] A'],
    ['- [ ] a\n- [x] %%hush%%\n- [ ] b', '- [ ] a\n- [ ] b'],
    ['| a |\n| - |\n| %%hush%% |\n| b |', '| a |\n| - |\n| b |'],
    ['A **%%hush%%** B', 'A B'],
  ])('%j', (text, told) => expect(withoutSecrets(text)).toBe(told))

  test('nothing around a passage uncovers it', () => {
    const { die } = seededChance(1)
    const pieces = [
      'a',
      ' ',
      '\n',
      '\n\n',
      '`',
      '\n```\n',
      '> ',
      '- ',
      '**',
      '[[',
      ']]',
      '%',
      '\\',
      '---',
      '`%%`',
    ]
    const noise = () => Array.from({ length: die(6) }, () => pieces[die(pieces.length) - 1]).join(' ')
    for (let run = 0; run < 5000; run++) {
      const inner = noise().replace(/\n```\n/g, '')
      const text = `${noise()} %%hush ${inner} hush%% ${noise()}\n> [!gm]\n> hush\n\n${noise()}`
      expect(withoutSecrets(text), text).not.toContain('hush')
    }
  })

  test('a passage that starts or ends with code is still one', () =>
    expect(withoutSecrets('`a`%%`hush`%%`b` c')).not.toContain('hush'))
})

test('dice are found in prose', () => {
  const text = 'Roll 3d+2, 6dx3 or d20−1. I’d see the 2nd 3D map at a.b/1d, then 1d.'
  expect(diceIn(text).map(({ from, to }) => text.slice(from, to))).toEqual(['3d+2', '6dx3', 'd20−1', '1d'])
})

test('only http and https are web links', () => {
  expect(webLink('HTTPS://Example.org/a b')).toBe('https://example.org/a%20b')
  for (const address of [
    'javascript:1',
    'file:///notes.md',
    'mailto:a@example.org',
    '//example.org',
    'a.md',
    '',
  ])
    expect(webLink(address), address).toBeNull()
})

test('an embed stands alone on its line, and shows a page, a section or a block', () => {
  const embeds = embedsIn('![[A#B]] \r\nSee ![[C]]\n![[D]] too\n```\n![[E]]\n```\n![[F]]')
  expect(embeds.map(({ name }) => name)).toEqual(['A', 'F'])
  const page =
    '---\na: b\n---\n# One\n\nUp\ndown ^p\n## Two\n```\n# Code\n```\n# End\n\n- x\n- y ^i\n\n- z\n\n^l'
  expect(
    ['one', 'One#Two', '^p', '^i', '^l', 'Code', '^none'].map((part) => embeddedPart(page, part)),
  ).toEqual([
    '# One\n\nUp\ndown ^p\n## Two\n```\n# Code\n```',
    '## Two\n```\n# Code\n```',
    'Up\ndown',
    '- y',
    '- z',
    undefined,
    undefined,
  ])
})
