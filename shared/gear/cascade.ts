import type { Cascade } from '../core/cascade'
import { byAge } from '../core/lists'
import { gearCommitments } from './commitments'
import { noticeHandovers } from './commands/gearNotices'
import { licensesDue } from './due'

export const gearCascade: Cascade = {
  commitments: gearCommitments,
  due: licensesDue,

  /** The copy pays for its own licenses. */
  crewCopied(tx, fromId, toId, people) {
    for (const license of byAge(tx.all('licenses'))) {
      const holderId = people.get(license.holderId)
      if (holderId)
        tx.put('licenses', { ...license, id: tx.newId(), holderId, payerId: license.payerId && toId })
    }
    for (const gear of byAge(tx.all('gear').filter(({ crewId }) => crewId === fromId))) {
      const ownerId = (gear.ownerId && people.get(gear.ownerId)) ?? null
      tx.put('gear', { ...gear, id: tx.newId(), crewId: toId, ownerId })
    }
  },

  deleting: {
    /** A crew's parent takes over its fees. */
    crews(tx, crewId) {
      for (const { id, payerId } of tx.all('licenses'))
        if (payerId === crewId) tx.patch('licenses', id, { payerId: tx.get('crews', crewId).parentId })
    },
  },

  settle: noticeHandovers,
}
