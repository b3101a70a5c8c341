import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { KEPT } from '@shared/ipc/backups'
import { seriesOf } from '../../../electron/backups/names'
import { keepBackupsIn, listBackups, readBackup, writeBackup } from '../../../electron/backups/store'
import { savePreferences } from '../../../electron/files/preferences'
import { campaignBytes, useDataFolder } from './support'

const backUp = (bytes = campaignBytes()) => writeBackup({ reason: 'auto', bytes })
const listed = async () => (await listBackups()).backups
const names = async () => (await listed()).map(({ contents }) => contents!.name)

afterEach(() => vi.useRealTimers())

test('a backup is the campaign file itself, listed with its month and contents', async () => {
  useDataFolder()
  const bytes = campaignBytes('../São Ж 龍 🚀: <b>')
  await backUp(bytes)
  const [backup] = await listed()
  expect(backup.contents).toMatchObject({
    name: '../São Ж 龍 🚀: <b>',
    month: 'March 3025',
    crews: 2,
    factions: 0,
  })
  expect(backup.file).toMatch(/^-São Ж 龍 🚀- -b- \d{4}-.* auto \w{8}\.crewbook$/)
  expect(await readBackup(backup.file)).toEqual(bytes)
})

test.each([
  '龍'.repeat(200),
  `Vol.2 ${'龍'.repeat(70)}`,
  `Vol. 2: ${'x'.repeat(80)}`,
  `e${'\u0301'.repeat(150)}`,
  `x${'🚀'.repeat(90)}`,
  `${'. '.repeat(50)}x`,
])('a campaign called %s gets a backup that is listed and not hidden', async (name) => {
  useDataFolder()
  await writeBackup({ reason: 'upgrade', bytes: campaignBytes(name) })
  expect(await listed()).toMatchObject([{ file: expect.stringMatching(/^[^. ]/), contents: { name } }])
})

test('format 1 backups are listed and read under their names, and new ones never thin them', async () => {
  const folder = join(useDataFolder(), 'Backups')
  mkdirSync(folder)
  const bytes = readFileSync(new URL('../../fixtures/format-1.crewbook', import.meta.url))
  const files = ['Old', '. 2- hidden', ''].map(
    (name, index) => `${name} 2026-05-0${3 - index}T10.00.00.000Z auto ${seriesOf('far')}.crewbook`,
  )
  for (const file of files) writeFileSync(join(folder, file), bytes)
  for (let count = 0; count < 12; count++) await backUp()
  expect((await listed()).slice(-3)).toMatchObject(
    files.map((file) => ({ file, contents: { name: 'Format 1' } })),
  )
  for (const file of files) expect(bytes.equals(await readBackup(file))).toBe(true)
})

test('a stale copy that shares the folder cannot push out the work of another', async () => {
  useDataFolder()
  vi.setSystemTime('2030-05-05T10:00:00Z')
  for (const name of ['Game 1', 'Game 2']) await backUp(campaignBytes(name, 'laptop'))
  for (let count = 0; count < 15; count++) await backUp(campaignBytes('Stale'))
  expect((await names()).filter((name) => name !== 'Stale')).toEqual(['Game 2', 'Game 1'])
})

test('history goes on after one backup with the clock a year ahead', async () => {
  useDataFolder()
  vi.setSystemTime('2031-01-01')
  await backUp(campaignBytes('Ahead'))
  for (let game = 1; game <= 6; game++) {
    vi.setSystemTime(Date.UTC(2030, 0, 7 * game))
    for (let count = 0; count < 4; count++) await backUp(campaignBytes(`Game ${game}`))
  }
  expect([...new Set(await names())]).toEqual([...[6, 5, 4, 3, 2, 1].map((game) => `Game ${game}`), 'Ahead'])
})

test('backing up again with no change adds nothing, except to say that a deleted campaign is back', async () => {
  useDataFolder()
  const bytes = campaignBytes()
  for (const reason of ['auto', 'auto', 'delete', 'delete', 'auto', 'auto'] as const)
    await writeBackup({ reason, bytes })
  expect((await listed()).map(({ reason }) => reason)).toEqual(['auto', 'delete', 'auto'])
})

test('only a listed backup can be read, and only a whole campaign written', async () => {
  writeFileSync(join(useDataFolder(), 'private.crewbook'), 'private')
  await expect(readBackup('../private.crewbook')).rejects.toThrow('no longer in the backup folder')
  await expect(backUp(campaignBytes().subarray(0, -9))).rejects.toThrow('not a whole campaign')
  expect(await listed()).toEqual([])
})

test('in a chosen folder, thinning touches only our own good files', async () => {
  const folder = join(useDataFolder(), 'Synced')
  await keepBackupsIn(folder)
  vi.setSystemTime('2030-05-05T10:00:00Z')
  await backUp()
  const [{ file: damaged }] = await listed()
  truncateSync(join(folder, damaged), 100)
  const theirs = ['Far Reach.crewbook', 'taxes.pdf.2029', damaged.replace('.crewbook', ' (copy).crewbook')]
  for (const file of [...theirs, `${damaged}.12345`]) {
    writeFileSync(join(folder, file), campaignBytes())
    utimesSync(join(folder, file), 0, 0)
  }

  for (let count = 0; count < 15; count++) await backUp()
  const good = (await listed()).filter(({ contents }) => contents).map(({ file }) => file)
  expect(good).toHaveLength(KEPT.recent)
  expect(readdirSync(folder).sort()).toEqual([...theirs, damaged, ...good].sort())
})

test('the newest backup stays the newest when the clock is set back', async () => {
  useDataFolder()
  await backUp(campaignBytes('Before'))
  vi.setSystemTime('2001-01-01')
  await backUp(campaignBytes('After'))
  expect((await listed()).map(({ contents }) => contents!.name)).toEqual(['After', 'Before'])
})

test('when the chosen folder is gone, that is reported and the usual folder takes the backup', async () => {
  const folder = join(useDataFolder(), 'Stick')
  await keepBackupsIn(folder)
  rmSync(folder, { recursive: true })
  await expect(backUp()).rejects.toThrow(
    /Stick: the file or its folder is missing\. It was written in .*Backups/,
  )
  expect(existsSync(folder)).toBe(false)
  expect(await listed()).toHaveLength(1)
})

test('while the chosen folder is gone, trying again does not crowd out earlier backups', async () => {
  const folder = join(useDataFolder(), 'Stick')
  await keepBackupsIn(folder)
  rmSync(folder, { recursive: true })
  for (const bytes of [campaignBytes('Early'), ...Array(KEPT.recent + 1).fill(campaignBytes('Later'))])
    await expect(backUp(bytes)).rejects.toThrow('It was written in')
  expect((await listed()).map(({ contents }) => contents!.name)).toEqual(['Later', 'Early'])
})

test('a window that reports no size does not cost the GM their choice of folder', async () => {
  const folder = join(useDataFolder(), 'Synced')
  await keepBackupsIn(folder)
  savePreferences({ bounds: { x: 0.5, y: 0, width: 0, height: 0 } })
  savePreferences({ maximized: true })
  expect((await listBackups()).folder).toBe(folder)
})

test('a folder that cannot hold backups is refused, and the old one stays in use', async () => {
  const data = useDataFolder()
  mkdirSync(join(data, 'Backups'))
  writeFileSync(join(data, 'taken'), '')
  await expect(keepBackupsIn(join(data, 'taken'))).rejects.toThrow('a file stands where a folder should be')
  expect((await listBackups()).folder).toBe(join(data, 'Backups'))
})
