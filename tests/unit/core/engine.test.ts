import 'fake-indexeddb/auto'
import { expect, it } from 'vitest'
import { sampleCampaign } from '@resources/sample'
import { deleteCrew } from '@shared/crews/commands/crews'
import { storeCampaign } from '@renderer/storage/campaigns'
import { loadState } from '@renderer/storage/records'
import { run } from '@renderer/stores/engine'
import { TestCampaign } from '../../support/testCampaign'

it('loads what a command asks for, and gives what it would with everything in memory', async () => {
  const whole = sampleCampaign('sample')
  await storeCampaign(whole)
  const { header, state } = await loadState('sample')
  const crewId = [...whole.funds.keys()][0]!
  const removed = ({ changes }: any) =>
    changes.flatMap((each: any) => (each.after ? [] : `${each.collection}/${each.id}`)).sort()

  const inMemory = removed(Object.assign(new TestCampaign(), { whole }).apply(deleteCrew, { crewId }))
  expect(inMemory).toContain(`standingHistory/${crewId}`)
  expect(removed(await run(header, state, deleteCrew, { crewId }))).toEqual(inMemory)
})
