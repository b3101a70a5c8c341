import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { strToU8, zipSync } from 'fflate'
import { expect, it, onTestFinished } from 'vitest'
import { readVault } from '@shared/formats/vault/read'
import { unzipFolder } from '@shared/formats/vault/zip'
import { REQUESTS } from '@shared/ipc/channels'
import { readListed } from '@shared/ipc/folders'
import { reportOnNotes } from '../../../electron/cli/report'
import { readFolder, writeFolder } from '../../../electron/files/noteFolders'
import { type Files, folderOf } from '../../support/vault'

const read = (files: Files) => readVault(folderOf(files))
const zipOf = (files: Files) => ({
  name: 'notes.zip',
  bytes: zipSync(Object.fromEntries(folderOf(files).files.map(({ path, bytes }) => [path, bytes]))),
})

it('reports pages, links and missing names, relative to the one folder in a zip', async () => {
  const zip = zipOf({
    'Vault/npcs/Quill.md': '[[Sable]], [[Old Tom]], [[sable|again]] and [[old tom]]',
    'Vault/places/Sable.md': '',
    'Vault/.trash/Gone.md': '',
    '__MACOSX/Vault/npcs/._Quill.md': '\0',
    '.DS_Store': '',
  })
  expect(JSON.stringify(await reportOnNotes(zip))).toBe(
    '{"pages":[{"path":"npcs/Quill.md","title":"Quill","links":["places/Sable.md"],"missing":["Old Tom"]},' +
      '{"path":"places/Sable.md","title":"Sable","links":[],"missing":[]}]}',
  )
})

it.each([
  ['[[Sable]]', 'Sable.md'],
  ['[[Dock]]', 'npcs/Dock.md'],
  ['[[Inn]]', 'places/Inn.md'],
  ['[[old/inn]]', 'places/old/Inn.md'],
  ['[[places/Sable.md#Bar|the bar]]', 'places/Sable.md'],
  ['| [[Inn\\|there]] |', 'places/Inn.md'],
  ['![[Inn#^block]]', 'places/Inn.md'],
  ['[it](../places/Dock%20Nine.md#The%20pier)', 'places/Dock Nine.md'],
  ['[it](<Dock Nine.md>)', 'places/Dock Nine.md'],
  ['[it](Sable.md)', 'npcs/Sable.md'],
  ['[[The Rust]]', 'places/Dock Nine.md'],
  ['[[Dock\u00a0Nine]]', 'places/Dock Nine.md'],
  ['[[são]]', 'São.MD'],
  ['---\nhome: "[[Inn]]"\n---', 'places/Inn.md'],
  ['`[[Inn]]` [[#Top]] [web](https://example.com/a.md) ![[a.pdf]]\n```dataview\n[[Inn]]\n```', undefined],
])('follows %j', (text, path) => {
  const others = [
    'Sable',
    'npcs/Sable',
    'places/Sable',
    'a/Dock',
    'npcs/Dock',
    'places/Inn',
    'places/old/Inn',
  ]
  const { notes } = read({
    ...Object.fromEntries(others.map((name) => [`${name}.md`, ''])),
    'places/Dock Nine.md': '\ufeff---\r\nbroken: [\r\naliases:\r\n- The Rust\r\n- 9\r\n---\r\n',
    'Sa\u0303o.MD': '',
    'npcs/Quill.md': text,
  })
  expect(notes.find(({ title }) => title === 'Quill')).toMatchObject({
    links: path ? [path] : [],
    missing: [],
  })
})

it('keeps front matter and plug-in blocks as text, and takes only the pictures that are shown', () => {
  const text = '---\naliases: Q, Quillon\ntags: [npc\n---\n```statblock\nhp: 12\n```\n'
  const { notes, pictures, attachments } = read({
    'Quill.md': `${text}![[face.PNG|300]] ![far](https://example.com/a.png) ![[lost.png]]`,
    'art/face.png': 'a',
    'art/other.png': 'b',
  })
  expect(notes[0]).toMatchObject({
    aliases: ['Q', 'Quillon'],
    text: `${text}![face.PNG|300](picture:${pictures[0]!.key}) ![far](https://example.com/a.png) ![[lost.png]]`,
  })
  expect([pictures.map(({ path }) => path), attachments]).toEqual([['art/face.png'], ['lost.png']])
})

it('names each file that it cannot read, and reads the others', () => {
  const { notes, problems } = read({
    'A.md': 'Fine',
    'B.md': Uint8Array.of(0xe9),
    'C.md': 'x'.repeat(500_001),
  })
  expect(notes.map(({ path }) => path)).toEqual(['A.md'])
  expect(problems).toEqual([
    { path: 'B.md', message: expect.stringContaining('not UTF-8') },
    { path: 'C.md', message: expect.stringContaining('500,000 characters') },
  ])
  expect(() => read({ 'a.png': '' })).toThrow('holds no Markdown')
})

it('reads the names in a zip from macOS, which does not mark them as UTF-8', () => {
  const zip = zipOf({ 'Sa\u0303o 龍.md': 'Text' })
  const directory = Buffer.from(zip.bytes).indexOf('PK\x01\x02')
  for (const flags of [7, directory + 9]) zip.bytes[flags] = 0
  expect(readVault(zip).notes[0]!.path).toBe('São 龍.md')
})

it('names a file whose name a zip holds in a code page, and reads one whose name only looks so', () => {
  const { name, bytes } = zipOf({ 'Pe?a.md': 'Text', 'Café.md': 'Text', 'Ã©.md': 'Text' })
  const oem = Buffer.from(Buffer.from(bytes).toString('latin1').replaceAll('Pe?a', 'Pe\xa4a'), 'latin1')
  const { notes, problems } = readVault({ name, bytes: oem })
  expect(notes.map(({ path }) => path)).toEqual(['Café.md', 'Ã©.md'])
  expect(problems).toEqual([{ path: 'Pe\ufffda.md', message: expect.stringContaining('Unzip it') }])
})

it('goes by what a zip unpacks to, whatever it declares', () => {
  const zip = zipOf({ 'Big.md': ' '.repeat(3_000_000), 'Small.md': 'Fine' })
  new DataView(zip.bytes.buffer).setUint32(22, 10, true)
  expect(unzipFolder(zip)).toMatchObject({
    files: [{ path: 'Small.md' }],
    problems: [{ path: 'Big.md', message: 'It is larger than 2 MB.' }],
  })
  expect(() => unzipFolder(zip, 2 ** 20)).toThrow('unpacks to more than 1 MB')
  expect(() => unzipFolder({ ...zip, bytes: zip.bytes.slice(0, -30) })).toThrow('cut short')
})

it('refuses too many files or pages, and leaves out pictures past the limit on size', async () => {
  const listed = (length: number, extension: string, size = 0) =>
    Array.from({ length }, (_, at) => ({
      path: `${at}.${extension}`,
      open: async () => ({ size, read: async () => new Uint8Array() }),
    }))
  await expect(readListed('Disk', listed(50_001, 'dll'))).rejects.toThrow('more than 50,000 files')
  const many = await readListed('Wiki', listed(20_001, 'md'))
  expect(() => readVault(many)).toThrow('more than 20,000 pages')
  const maps = await readListed('Maps', [...listed(8, 'png', 50 * 2 ** 20), ...listed(1, 'md', 10)])
  expect(maps.problems).toEqual([{ path: '7.png', message: 'One import reads 400 MB at most.' }])
})

it('reads a folder on disk without following links, and writes beside what is there', async () => {
  const root = mkdtempSync(join(tmpdir(), 'crewbook-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  mkdirSync(join(root, 'Notes/.obsidian'), { recursive: true })
  writeFileSync(join(root, 'Notes/.obsidian/a.md'), '')
  writeFileSync(join(root, 'Notes/Quill.md'), 'Old')
  symlinkSync(root, join(root, 'Notes/loop'), 'junction')
  expect(await readFolder(join(root, 'Notes'))).toMatchObject({
    name: 'Notes',
    files: [{ path: 'Quill.md' }],
    problems: [{ path: 'loop' }],
  })
  expect(await writeFolder(root, 'Notes', folderOf({ 'a/Quill.md': 'New' }).files)).toBe('Notes (2)')
  expect(readFileSync(join(root, 'Notes (2)/a/Quill.md'), 'utf8')).toBe('New')
})

it.each(['../a.md', '/a.md', 'a/../../b.md', 'C:/a.md', 'a\\..\\b.md'])('never writes to %s', (path) => {
  expect(
    REQUESTS.saveFolder.safeParse({ name: 'Notes', files: [{ path, bytes: strToU8('') }] }).success,
  ).toBe(false)
})
