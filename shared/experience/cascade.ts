import type { Cascade } from '../core/cascade'
import type { Id } from '../core/fields'
import { keepTechniqueName } from './commands/xpLog'
import { experienceOf } from './xp'

export const experienceCascade: Cascade = {
  crewCopied(tx, fromId, toId, people) {
    const original = tx.find('experience', fromId)
    if (!original) return
    const copies = new Map(original.techniques.map(({ id }) => [id, tx.newId()]))
    const copyOf = (id: Id): Id => copies.get(id) ?? people.get(id) ?? id
    tx.put('experience', {
      id: toId,
      boosts: original.boosts,
      techniques: original.techniques.map((technique) => ({ ...technique, id: copyOf(technique.id) })),
      log: original.log.map((entry) => ({ ...entry, subjectId: entry.subjectId && copyOf(entry.subjectId) })),
    })
  },

  deleting: {
    crews(tx, crewId) {
      for (const technique of experienceOf(tx.state, crewId).techniques)
        keepTechniqueName(tx, crewId, technique)
    },
  },
}
