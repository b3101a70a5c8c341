import { computed, type ComputedRef, type ShallowRef, shallowRef, watch } from 'vue'
import { type DatedDraft, draftsOf } from '@shared/commands/imports/known'
import type { Crew } from '@shared/model/crew'
import { fundHolder } from '@shared/rules/funds'
import { readArchive } from '@renderer/stores/archive'
import { useCampaign } from '@renderer/stores/campaign'
import { reportError } from '@renderer/ui/toasts'
import type { Part } from './parts'
import { obstacleIn, type Plan, planImport } from './plan'
import type { Reader } from './reader'

interface Preview {
  parts: ShallowRef<Part[]>
  plans: ComputedRef<Plan[]>
  obstacle: ComputedRef<string | undefined>
  change(at: number, fields: Partial<Part>): void
}

/** The parts of a preview as the GM changes them, and what each would do to `crew`. */
export function useImport(found: Part[], reader: Reader, crew: ComputedRef<Crew | undefined>): Preview {
  const campaign = useCampaign()
  // Held as it was, so that the preview is not worked out again on the result of its own import.
  const { state, words } = campaign
  const parts = shallowRef(found)
  const hasEntries = computed(() =>
    parts.value.some((part) => part.kind === 'sheet' && part.layout.kind === 'ledger'),
  )
  const fundId = computed(() => crew.value && hasEntries.value && fundHolder(state, crew.value).id)
  /** The entries that the crew has already. Null while they load. */
  const ledger = shallowRef<DatedDraft[] | null>(null)
  watch(
    fundId,
    async (id) => {
      ledger.value = null
      const pages = id ? (await readArchive('ledger', { prefix: `${id}.` })).values() : []
      if (id === fundId.value) ledger.value = draftsOf(pages, words)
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
    const reading = await reader.run('readSheet', { grid, layout, options, campaign: state.campaign })
    if (asked.get(at) === turn) patch(at, { reading, stale: false })
  }

  return {
    parts,
    plans: computed(() => planImport({ state, crew: crew.value, ledger: ledger.value ?? [] }, parts.value)),
    obstacle: computed(() =>
      ledger.value ? parts.value.map(obstacleIn).find(Boolean) : 'The ledger is loading.',
    ),
    change(at, fields) {
      patch(at, fields)
      if ('grid' in fields || 'layout' in fields || 'options' in fields) reread(at).catch(reportError)
    },
  }
}
