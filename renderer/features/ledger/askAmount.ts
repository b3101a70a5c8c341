import type { Crew } from '@shared/model/crew'
import { clamp } from '@shared/rules/collections'
import { balanceOf } from '@shared/rules/funds'
import { useCampaign } from '@renderer/stores/campaign'
import { openDialog } from '@renderer/ui/overlays'
import AmountDialog from './AmountDialog.vue'

interface AmountRequest {
  title: string
  actionLabel: string
  hint: string
  initial?: number
  save: (cents: number) => unknown
}

export const askAmount = (request: AmountRequest): Promise<void> => openDialog(AmountDialog, request)

export function fundHint(crew: Crew): string {
  const { state, words } = useCampaign()
  return `The fund holds ${words.money(balanceOf(state, crew))}.`
}

/** As much of an amount as the crew can pay. */
export const affordable = (crew: Crew, cents: number): number =>
  clamp(balanceOf(useCampaign().state, crew), 0, cents)
