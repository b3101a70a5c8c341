import { usePages } from '@renderer/stores/pages'
import { openDialog } from '@renderer/ui/overlays'

/** What the dialog starts on. Whatever is left out takes the likeliest choice. */
export type PrintRequest =
  | { document: 'crews'; crewIds?: string[] }
  | { document: 'blank' }
  | { document: 'statement'; crewId?: string; month?: number }
  | { document: 'reputation' }
  | { document: 'ship'; shipId?: string }
  | { document: 'job' | 'page' | 'opposition'; id?: string }
  | { document: 'prep'; session?: number }

export function openPrint(request: PrintRequest): Promise<void> {
  const loading = Promise.all([import('../PrintDialog.vue'), usePages().loadedIndex()])
  return openDialog(
    loading.then(([dialog]) => dialog),
    { request },
  )
}
