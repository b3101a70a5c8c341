import { computed, type ComputedRef, type ShallowRef, shallowRef, watch } from 'vue'
import { type DatedDraft, draftsOf } from '@shared/imports/commands/known'
import { fundHolder } from '@shared/money/funds'
import { readArchive } from '@renderer/stores/archive'
import { useCampaign } from '@renderer/stores/campaign'
import { reportError } from '@renderer/ui/toasts'
import type { Part } from './parts'
import { obstacleIn, type Plan, planImport, type Target } from './plan'
import type { Reader } from './reader'

interface Preview {
  parts: ShallowRef<Part[]>
  plans: ComputedRef<Plan[]>
  obstacle: ComputedRef<string | undefined>
  change(at: number, fields: Partial<Part>): void
}

/** The parts of a preview as the GM changes them, and what each would do to the target. */
export function useImport(
  found: Part[],
  reader: Reader,
  target: ComputedRef<Omit<Target, 'ledger'>>,
): Preview {
  const campaign = useCampaign()
  const parts = shallowRef(found)
  const hasEntries = computed(() =>
    parts.value.some((part) => part.kind === 'sheet' && part.layout.kind === 'ledger'),
  )
  const fund = computed(() => {
    const { state, crew } = target.value
    return crew && hasEntries.value ? state.funds.get(fundHolder(state, crew).id) : undefined
  })
  /** The entries that the crew has already. Null while they load. */
  const ledger = shallowRef<DatedDraft[] | null>(null)
  watch(
    fund,
    async (wanted) => {
      ledger.value = null
      const pages = wanted ? (await readArchive('ledger', { prefix: `${wanted.id}.` })).values() : []
      if (wanted === fund.value) ledger.value = draftsOf(pages, campaign.words)
    },
    { immediate: true },
  )

  function patch(at: number, fields: Partial<Part>): Part {
    const part = { ...parts.value[at], ...fields } as Part
    parts.value = parts.value.with(at, part)
    return part
  }

  const asked = new Map<number, symbol>()
  async function reread(at: number): Promise<void> {
    const part = patch(at, { stale: true })
    if (part.kind !== 'sheet') return
    const turn = Symbol()
    asked.set(at, turn)
    const { grid, layout, options } = part
    const reading = await reader.jobs.readSheet({
      grid,
      layout,
      options,
      campaign: campaign.state.campaign,
    })
    if (asked.get(at) === turn) patch(at, { reading, stale: false })
  }

  const plans = computed(() => planImport({ ...target.value, ledger: ledger.value ?? [] }, parts.value))

  return {
    parts,
    plans,
    obstacle: computed(() =>
      ledger.value
        ? parts.value.map((part, at) => obstacleIn(part, plans.value[at])).find(Boolean)
        : 'The ledger is loading.',
    ),
    change(at, fields) {
      patch(at, fields)
      if ('grid' in fields || 'layout' in fields || 'options' in fields) reread(at).catch(reportError)
    },
  }
}
