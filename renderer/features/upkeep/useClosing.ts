import { refAutoReset } from '@vueuse/core'
import { computed, type ComputedRef, onScopeDispose, type Ref, shallowRef } from 'vue'
import { type CloseRequest, closeMonths } from '@shared/money/commands/close'
import type { JournalEvent } from '@shared/journal/schema'
import type { Change, Records } from '@shared/campaign/state'
import { useCampaign } from '@renderer/stores/campaign'

/** Longer than any double click. */
const PAUSE_MS = 1000

export interface Closing {
  close(request: CloseRequest): Promise<void>
  /** True while a closing runs and for a moment after, when its result stands in for the button. */
  phase: Ref<'ready' | 'closing' | 'closed'>
  /** What the journal recorded of the closing just made, until it is undone or reopened. */
  report: ComputedRef<JournalEvent[]>
}

function eventsAdded(changes: readonly Change[]): JournalEvent[] {
  const linesOf = (page: Change['after']): Records['journal']['lines'] =>
    page && 'lines' in page ? page.lines : []
  return changes
    .filter(({ collection }) => collection === 'journal')
    .flatMap(({ before, after }) => linesOf(after).slice(linesOf(before).length))
    .map((line) => line.event)
}

export function useClosing(): Closing {
  const campaign = useCampaign()
  const phase = refAutoReset<Closing['phase']['value']>('ready', PAUSE_MS)
  const events = shallowRef<JournalEvent[]>([])
  onScopeDispose(campaign.onChanges((changes) => (events.value = eventsAdded(changes))))

  async function close(request: CloseRequest): Promise<void> {
    phase.value = 'closing'
    await campaign.dispatch(closeMonths, request)
    phase.value = 'closed'
  }

  return {
    close,
    phase,
    report: computed(() => (events.value[0]?.kind === 'monthsClosed' ? events.value : [])),
  }
}
