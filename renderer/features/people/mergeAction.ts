import type { State } from '@shared/campaign/state'
import { countText } from '@shared/core/text/format'
import { namesakesIn } from '@shared/people/npcs'
import type { Action } from '@renderer/ui/actions'
import { openDialog } from '@renderer/ui/overlays'

/** Null while no two people share a name. */
export function mergeAction(state: Pick<State, 'npcs'>): Action | null {
  const { length } = namesakesIn(state)
  if (length === 0) return null
  return {
    label: `Merge ${countText(length, 'repeated name')}…`,
    words: 'duplicates',
    run: () => openDialog(import('./MergeDialog.vue'), {}),
  }
}
