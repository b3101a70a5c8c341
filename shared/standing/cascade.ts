import type { Cascade } from '../core/cascade'
import { setLeader } from './commands/factions'

export const standingCascade: Cascade = {
  crewCopied(tx, fromId, toId) {
    const { factionId } = tx.get('crews', fromId)
    if (factionId) tx.patch('crews', toId, { factionId })
    for (const collection of ['standings', 'standingHistory'] as const) {
      const record = tx.find(collection, fromId)
      if (record) tx.put(collection, { ...record, id: toId })
    }
  },

  /** A leader who leaves a faction no longer leads it. */
  settle(tx) {
    if (tx.state.npcs === tx.before.npcs) return
    for (const { id: factionId, leaderId } of tx.all('factions'))
      if (leaderId && tx.state.npcs.get(leaderId)?.factionId !== factionId)
        setLeader.run(tx, { factionId, leaderId: null })
  },

  arriving: {
    /** A faction that the campaign has stays as it is, but for its ties to those that are new. */
    factions(tx, faction) {
      const known = tx.before.factions.get(faction.id)
      if (!known) return faction
      const ties = faction.ties.filter(({ factionId }) => !tx.before.factions.has(factionId))
      return ties.length > 0 ? { ...known, ties: [...known.ties, ...ties] } : known
    },
  },
}
