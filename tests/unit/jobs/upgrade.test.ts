import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { readCampaignFile } from '@shared/formats/campaignFile'

const bytes = readFileSync(new URL('../../fixtures/format-1.crewbook', import.meta.url))
const whole = readCampaignFile(bytes)

it('keeps what each settlement posted, and learns which fund it paid', () => {
  const settled = JSON.parse(bytes.toString()).jobs.filter((job: any) => job.settlement)
  expect(settled.length).toBeGreaterThan(0)
  for (const { id, clientId, targetId, settlement: old } of settled) {
    const { clientChange, targetChange, ...kept } = old
    const { settlement, fundIds } = whole.jobs.get(id)!
    const changeWith = (factionId: string) =>
      settlement!.reputations.find((each) => each.factionId === factionId)?.change ?? 0
    expect(settlement).toMatchObject(kept)
    if (clientId) expect(changeWith(clientId)).toBe(clientChange)
    if (targetId) expect(changeWith(targetId)).toBe(targetChange)
    expect(fundIds).toHaveLength(old.payCents > 0 ? 1 : 0)
  }
})
