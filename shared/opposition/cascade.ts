import type { Cascade } from '../core/cascade'
import { dismissTemporary, lasting } from './commands/keeping'

export const oppositionCascade: Cascade = {
  arriving: { crews: (_, crew) => lasting(crew) },

  settle(tx) {
    if (tx.before.encounters.size > tx.state.encounters.size) dismissTemporary(tx)
  },
}
