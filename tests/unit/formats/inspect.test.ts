import { spawnSync } from 'node:child_process'
import { expect, it } from 'vitest'
import { reportOn } from '../../../electron/cli/report'
import { fixture, utf8 } from '../../support/reading'
import { workbook } from '../../support/workbook'

it('prints one line a file, and fails after the last if any was refused', () => {
  const files = ['tests/fixtures/absent.gcs', 'tests/fixtures/pilot.gcs']
  const { stdout, status } = spawnSync(
    process.execPath,
    ['electron/launcher/run.js', 'electron/cli/inspect.ts', ...files],
    {
      encoding: 'utf8',
      env: { ...process.env, INIT_CWD: process.cwd() },
    },
  )
  expect(
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { error: 'There is no such file.' },
    { members: [{ name: 'Inês Varga', count: 1, hp: 15 }], sheet: { scale: null, st: 13, thrust: '1d' } },
  ])
  expect(status).toBe(1)
})

it('reports a roster with its defaults and its sheet', async () => {
  const usual = { dx: 10, iq: 10, ht: 10, will: 10, speed: 5, move: 5 }
  expect(await reportOn('a.csv', utf8('Name,Count,ST,Languages\nGuards,11,15,Greek'))).toEqual({
    members: [
      {
        ...usual,
        name: 'Guards',
        count: 11,
        st: 15,
        hp: 15,
        lc: 4,
        languages: ['Greek'],
        cultures: [],
        dr: 0,
        attacks: [],
      },
    ],
    sheet: {
      ...usual,
      scale: 'Gamma',
      st: 75,
      iq: 70,
      hp: 60,
      fp: 10,
      sp: 10,
      basicLift: 105,
      thrust: '(1d+1)×6',
      swing: '(2d+1)×6',
    },
  })
})

it('reports a ledger’s months as the file gives them', async () => {
  const entry = { cents: -380, category: '', note: 'Tea' }
  expect(
    await reportOn('a.csv', utf8('Month;Amount;Note\n3;-3,80;Tea\n2024-03;-3,80;Tea\n;-3,80;Tea')),
  ).toEqual({
    entries: [3, 'March 2024', null].map((month) => ({ ...entry, month })),
  })
})

it('reads every table of a workbook, as the import does', async () => {
  const roster = (name: string) => ({
    rows: [
      ['Name', 'ST'],
      [name, 12],
    ],
  })
  const books = {
    rows: [
      ['Amount', 'Note'],
      [5, 'Tip'],
    ],
  }
  expect(
    await reportOn('a.xlsx', workbook({ Deck: roster('Ada'), Hold: roster('Bo'), Books: books })),
  ).toMatchObject({
    members: [{ name: 'Ada' }, { name: 'Bo' }],
    entries: [{ cents: 500 }],
  })
})

it('refuses a doubtful row, and names it', async () => {
  await expect(reportOn('a.csv', utf8('Name,ST\nAda,9\nMedian,9'))).rejects.toThrow(
    /^Row 3, “Median, 9”, may label/,
  )
})

it('knows a campaign under another name', async () => {
  await expect(reportOn('a.json', fixture('format-1.crewbook'))).rejects.toThrow(/whole campaign/)
})

it('refuses a whole file for one bad cell, and one without titles', async () => {
  await expect(reportOn('a.csv', utf8('Name,ST\nAda,9\nBo,x'))).rejects.toThrow(/^Row 3, column B/)
  await expect(reportOn('a.csv', utf8('Ada,9'))).rejects.toThrow(/No column is titled Name/)
})
