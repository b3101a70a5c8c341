import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BACKUP_REASONS, type Backup } from '@shared/ipc/backups'
import { surplus } from '../../../electron/backups/thinning'

const HOUR = 3_600_000
const backup = (time: number, fields = {}) =>
  ({ file: '', series: 'a', time, reason: 'auto', size: 1, contents: {}, ...fields }) as Backup
const kept = (backups: Backup[], cap?: number) => {
  const going = new Set(surplus(backups, cap))
  return backups.filter((each) => !going.has(each))
}

test('two years of backups thin to 12 hours, 30 days and every month', () => {
  let backups: Backup[] = []
  // Only each day's last hour can outlast the final month, so the earlier days have just that.
  const step = (time: number) => (time < Date.UTC(2031, 10, 20) ? 24 * HOUR : HOUR)
  for (let time = Date.UTC(2030, 0, 1, 23); time < Date.UTC(2032, 0); time += step(time))
    backups = kept([backup(time), ...backups])
  const times = backups.map(({ time }) => new Date(time).toISOString().slice(0, 13))
  expect(times).toHaveLength(12 + 29 + 23)
  expect([times[0], times[11], times[12], times[40], times[41], times.at(-1)]).toEqual([
    '2031-12-31T23',
    '2031-12-31T12',
    '2031-12-30T23',
    '2031-12-02T23',
    '2031-11-30T23',
    '2030-01-31T23',
  ])
})

test('a backup made before a restore outlives the busy evening after it', () => {
  const precaution = backup(0, { reason: 'restore' })
  const evening = Array.from({ length: 50 }, (_, index) => backup(50 - index))
  expect(kept([...evening, precaution])).toContain(precaution)
})

test('the format 1 backup with the longest journal stays, since it may be another copy’s last', () => {
  const furthest = backup(0, { contents: { journalLines: 9 } })
  const stale = Array.from({ length: 20 }, (_, index) =>
    backup(20 - index, { contents: { journalLines: 2 } }),
  )
  expect(kept([...stale, furthest], 0)).toEqual([stale[0], furthest])
})

test('under the cap, a large campaign gives way before a small one', () => {
  const small = [3, 2, 1].map((time) => backup(time, { series: 'small' }))
  const large = [900, 899, 10].map((time) => backup(time, { size: 100 }))
  expect(kept([...large, ...small], 210)).toEqual([large[0], large[2], ...small])
})

test('the cap is met unless only last backups are left, and a last good one never goes', () => {
  const any = fc.record({
    series: fc.constantFrom('a', 'b', 'c'),
    time: fc.nat(100 * 24).map((hours) => hours * HOUR),
    reason: fc.constantFrom(...BACKUP_REASONS),
    size: fc.integer({ min: 1, max: 100 }),
    contents: fc.constantFrom({}, {}, null),
  })
  const holds = (drawn: any[], cap: number) => {
    const backups = drawn.map((fields) => backup(0, fields)).sort((a, b) => b.time - a.time)
    const good = kept(backups, cap).filter(({ contents }) => contents)
    const lasts = ['a', 'b', 'c'].flatMap(
      (name) => backups.find((b) => b.series === name && b.contents) ?? [],
    )
    for (const last of lasts) expect(good).toContain(last)
    if (good.length > lasts.length)
      expect(good.reduce((sum, { size }) => sum + size, 0)).toBeLessThanOrEqual(cap)
  }
  fc.assert(fc.property(fc.array(any, { maxLength: 80, size: 'max' }), fc.nat(2000), holds), { seed: 7 })
})
