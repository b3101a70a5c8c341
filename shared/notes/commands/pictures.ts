import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import type { Transaction } from '../../core/transaction'

/** Keeps pictures until the next game session, whether or not any text shows them. */
export function keepLoose(tx: Transaction, ids: readonly Id[]): void {
  if (ids.length === 0) return
  tx.updateCampaign((campaign) => {
    campaign.loosePictureIds = [...new Set([...(campaign.loosePictureIds ?? []), ...ids])]
  })
}

/** Stores a picture that the notes on a record are about to show. */
export const addNotePicture: Command<{ image: string }, Id> = {
  run(tx, { image }) {
    const { id } = tx.put('pictures', { id: tx.newId(), image })
    keepLoose(tx, [id])
    tx.stepName = { kind: 'notePictureAdded' }
    return id
  },
}
