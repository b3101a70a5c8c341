import { existsSync, mkdirSync, readdirSync, rmSync, truncateSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { KEPT } from '@shared/ipc/backups'
import { keepBackupsIn, listBackups, readBackup, writeBackup } from '../../../electron/backups/store'
import { savePreferences } from '../../../electron/files/preferences'
import { campaignBytes, useDataFolder } from './support'

const backUp = (bytes = campaignBytes()) => writeBackup({ reason: 'auto', bytes })
const listed = async () => (await listBackups()).backups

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

test('the longest name, in the widest script, still fits the file system', async () => {
  useDataFolder()
  await writeBackup({ reason: 'upgrade', bytes: campaignBytes('龍'.repeat(200)) })
  expect(await listed()).toHaveLength(1)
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
  for (const name of ['Early', ...Array(KEPT.recent + 1).fill('Later')])
    await expect(backUp(campaignBytes(name))).rejects.toThrow('It was written in')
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
