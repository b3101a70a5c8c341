import fs, { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { fileNameFor } from '@shared/ipc/fileName'
import { isCampaignFile } from '@shared/ipc/files'
import { LIMITS } from '@shared/core/limits'
import { readOpenedFile, writeWhole } from '../../../electron/files/disk'
import { campaignBytes, useDataFolder } from './support'

test.each([
  ['write', 'ENOSPC', 'the disk is full'],
  ['open', 'EROFS', 'the disk is read-only'],
  ['open', 'EACCES', 'Crewbook has no permission there'],
] as const)(
  'when %s fails with %s, the cause is named and the old file is whole',
  async (step, code, cause) => {
    const folder = useDataFolder()
    const path = join(folder, 'Reach.crewbook')
    writeFileSync(path, 'old')
    const failing = vi.spyOn(fs, step).mockImplementation((...args: any[]) => args.at(-1)({ code }))
    onTestFinished(() => failing.mockRestore())

    await expect(writeWhole(path, 'new')).rejects.toThrow(`Reach.crewbook could not be saved: ${cause}.`)
    expect(readdirSync(folder)).toEqual(['Reach.crewbook'])
    expect(readFileSync(path, 'utf8')).toBe('old')
  },
)

test('a rename that is refused while a scanner holds the file is tried again', async () => {
  const folder = useDataFolder()
  const refused = (...args: any[]) => args.at(-1)({ code: 'EPERM', syscall: 'rename' })
  const rename = vi.spyOn(fs, 'rename').mockImplementationOnce(refused).mockImplementationOnce(refused)
  onTestFinished(() => rename.mockRestore())

  await writeWhole(join(folder, 'Reach.crewbook'), 'new')
  expect(rename).toHaveBeenCalledTimes(3)
  expect(readdirSync(folder)).toEqual(['Reach.crewbook'])
})

test('a campaign is known under any name but that of a crew file', () => {
  const bytes = campaignBytes()
  const indented = Buffer.from(
    `\uFEFF${JSON.stringify({ campaign: {}, ...JSON.parse(String(bytes)) }, null, 2)}`,
  )
  expect(isCampaignFile({ name: 'Reach.json', bytes })).toBe(true)
  expect(isCampaignFile({ name: 'Reach.txt', bytes: indented })).toBe(true)
  expect(isCampaignFile({ name: 'Owls.crew', bytes })).toBe(false)
  expect(isCampaignFile({ name: 'Ada.json', bytes: Buffer.from('{"version":5,"name":"crewbook"}') })).toBe(
    false,
  )
})

test('a file past the size limit is refused', async () => {
  const path = join(useDataFolder(), 'film.csv')
  writeFileSync(path, '')
  truncateSync(path, LIMITS.importFileBytes + 1)
  await expect(readOpenedFile(path)).rejects.toThrow('film.csv is larger than 50 MB')
})

test.each([
  ['São Ж 龍 🚀', 'São Ж 龍 🚀.pdf'],
  ['../a\\b:c', '-a-b-c.pdf'],
  ['CON', 'CON-.pdf'],
  ['...', 'Untitled.pdf'],
])('the name %s is saved as %s', (name, file) => {
  expect(fileNameFor('pdf', name)).toBe(file)
})
