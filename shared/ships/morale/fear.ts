import type { FearState } from '../battleSchema'
import { type Fear, FEARS } from '../kinds'

/** To all checks and saves. The Panicked roll what they still may as if Shaken. */
export const FEAR_PENALTY: Record<Fear, number> = { shaken: -2, frightened: -4, panicked: -2 }

export const severityOf = (fear: Fear | undefined): number => (fear ? FEARS.indexOf(fear) + 1 : 0)

/** The worse condition for the longer time; but a new fright on someone Frightened is Panic. */
export function addFear(present: FearState | null, added: FearState): FearState {
  if (!present) return added
  const rounds = Math.max(present.rounds, added.rounds)
  if (present.kind === 'frightened' && present.fright !== added.fright)
    return { ...added, kind: 'panicked', rounds }
  return { ...(severityOf(added.kind) > severityOf(present.kind) ? added : present), rounds }
}

export const countDown = (fear: FearState | null): FearState | null =>
  fear && fear.rounds > 1 ? { ...fear, rounds: fear.rounds - 1 } : null
