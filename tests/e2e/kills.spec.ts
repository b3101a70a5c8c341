import { expect, test } from '@playwright/test'
import { soak, TRIALS } from '../soak/kills'

test('a kill during each kind of work loses nothing that was shown as saved', async () => {
  test.slow()
  const { tally, backups } = await soak(TRIALS.length, 1)
  expect(Object.keys(tally)).toEqual(TRIALS.map(([kind]) => kind))
  expect(backups).toBeGreaterThanOrEqual(2)
})
