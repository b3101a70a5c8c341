import 'fake-indexeddb/auto'
import { expect, it } from 'vitest'
import { sampleCampaign } from '@resources/sample'
import { deleteCrew } from '@shared/crews/commands/crews'
import { addEntry } from '@shared/money/commands/entries'
import { campaignFile, storeCampaign } from '@renderer/storage/campaigns'
import { loadState } from '@renderer/storage/records'
import { run, saveStep } from '@renderer/stores/engine'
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

it('writes nothing over what another window has saved since a command read it', async () => {
  const whole = sampleCampaign('sample')
  await storeCampaign(whole)
  const { header, state } = await loadState('sample')
  const fundId = [...whole.funds.keys()][0]!
  const enter = (cents: number) => run(header, state, addEntry, { crewId: fundId, cents })
  const [theirs, ours] = [await enter(100), await enter(200)]
  expect(ours.known.size).toBeGreaterThan(0)

  await saveStep(header, theirs.changes, null, null, theirs.known)
  const saved = await campaignFile('sample')
  await expect(saveStep(header, ours.changes, null, null, ours.known)).rejects.toThrow('another window')
  expect(Buffer.from(await campaignFile('sample')).equals(saved)).toBe(true)
})
