import assert from 'node:assert/strict'
import { sampleCampaign } from '@resources/sample'
import type { WholeCampaign } from '@shared/campaign/state'
import { seededChance, Workbench } from '@shared/campaign/workbench'
import { closeMonths } from '@shared/money/commands/close'

/** The campaign that the kills begin from. */
export const base = sampleCampaign('soak')

/** The books must be exactly those of the same months closed with no interruption. */
export function checkBooks(whole: WholeCampaign) {
  const bench = new Workbench(base, seededChance(1_000))
  for (let { month } = base.campaign; month < whole.campaign.month; month++) bench.run(closeMonths, { month })
  for (const part of ['funds', 'debts', 'investments', 'arrears', 'licenses', 'closings'] as const)
    assert.deepEqual(whole[part], bench.whole[part], `a month is half closed: the ${part} differ`)
}
