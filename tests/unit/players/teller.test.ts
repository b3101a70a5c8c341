import { expect, it, vi } from 'vitest'
import type { playerLister } from '@shared/players/listing'
import type { Choice } from '@shared/players/scene'
import { teller } from '@renderer/features/players/teller'
import { TestCampaign } from '../../support/testCampaign'

const { onListing, loadSource } = vi.hoisted(() => ({ onListing: vi.fn(), loadSource: vi.fn() }))

vi.mock('@renderer/features/players/source', () => ({ loadSource }))
vi.mock(import('@shared/players/listing'), async (original) => {
  const listing = await original()
  function countingLister(): ReturnType<typeof playerLister> {
    const list = listing.playerLister()
    return (source, needs) => (onListing(needs), list(source, needs))
  }
  return { ...listing, playerLister: countingLister }
})

it('lists the campaign once to check and show a choice, and again for forecasts or a change', async () => {
  const table = new TestCampaign()
  const id = table.addCrew('Hawks')
  loadSource.mockResolvedValue(table.whole)
  const jobs = teller()
  await jobs.load('test', 'recent')
  async function show(choice: Choice): Promise<string> {
    await jobs.canShow(choice)
    return (await jobs.scene([choice], false)).label
  }

  expect(await show({ path: 'crews', id })).toBe('Hawks')
  await show({ path: 'ledger' })
  expect(onListing.mock.calls).toEqual([[{ skipsForecasts: true }], [{ skipsForecasts: false }]])

  await jobs.apply([{ collection: 'crews', id, before: null, after: { ...table.crew(id), name: 'Owls' } }])
  expect(await show({ path: 'crews', id })).toBe('Owls')
  expect(onListing).toHaveBeenCalledTimes(3)
})
