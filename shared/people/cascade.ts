import type { Cascade } from '../core/cascade'
import { byAge } from '../core/lists'

export const peopleCascade: Cascade = {
  crewCopied(tx, fromId, toId) {
    for (const contact of byAge(tx.all('contacts').filter(({ crewId }) => crewId === fromId)))
      tx.put('contacts', { ...contact, id: tx.newId(), crewId: toId })
  },
}
