import type { Crew } from '@shared/crews/schema'
import { clamp } from '@shared/core/lists'
import { balanceOf } from '@shared/money/funds'
import { useCampaign } from '@renderer/stores/campaign'
import { money } from '@renderer/stores/codecs'
import { askNumber, type NumberRequest } from '@renderer/ui/askNumber'
import { amountCodec } from './amountCodec'

export const askAmount = (request: Omit<NumberRequest, 'label' | 'codec'>): Promise<void> =>
  askNumber({ ...request, label: 'Amount', codec: amountCodec, placeholder: money.format(0) })

export function fundHint(crew: Crew): string {
  const { state, words } = useCampaign()
  return `The fund holds ${words.money(balanceOf(state, crew))}.`
}

/** As much of an amount as the crew can pay. */
export const affordable = (crew: Crew, cents: number): number =>
  clamp(balanceOf(useCampaign().state, crew), 0, cents)
