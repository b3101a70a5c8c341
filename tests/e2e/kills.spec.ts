import { expect, test } from '@playwright/test'
import { soak } from '../soak/kills'

test('kills during edits, upkeep, import and backup lose nothing that was shown as saved', async () => {
  test.slow()
  const { tally, backups } = await soak(8, 1)
  expect(Object.keys(tally).sort()).toEqual(['backup', 'edit', 'import', 'upkeep'])
  expect(backups).toBeGreaterThanOrEqual(4)
})
