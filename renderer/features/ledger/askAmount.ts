import type { Crew } from '@shared/crews/schema'
import { clamp } from '@shared/core/lists'
import { cashOf } from '@shared/money/funds'
import { useCampaign } from '@renderer/stores/campaign'
import { money } from '@renderer/stores/codecs'
import { askNumber, type NumberRequest } from '@renderer/ui/askNumber'
import { amountCodec } from './amountCodec'

export const askAmount = (request: Omit<NumberRequest, 'label' | 'codec'>): Promise<void> =>
  askNumber({ ...request, label: 'Amount', codec: amountCodec, placeholder: money.format(0) })

export function fundHint(crew: Crew): string {
  const { state, words } = useCampaign()
  const cash = words.money(cashOf(state, crew))
  return state.reopenings.size > 0
    ? `The fund can spend ${cash} in this reopened month.`
    : `The fund holds ${cash}.`
}

/** As much of an amount as the crew can pay. */
export const affordable = (crew: Crew, cents: number): number =>
  clamp(cashOf(useCampaign().state, crew), 0, cents)
