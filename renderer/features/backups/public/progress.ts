import type { MaybeRef } from 'vue'
import { openDialog } from '@renderer/ui/overlays'
import ProgressNote from '../ProgressNote.vue'

/** Shorter work would only flash the note. */
const QUIET_MS = 250

export async function withProgress<Result>(
  label: MaybeRef<string>,
  work: () => Promise<Result>,
): Promise<Result> {
  const done = work()
  const timer = setTimeout(() => openDialog(ProgressNote, { label, done }), QUIET_MS)
  return done.finally(() => clearTimeout(timer))
}
