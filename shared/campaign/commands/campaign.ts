import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import { countJournalLinks } from '../../notes/journalLinks'
import type { Campaign } from '../schema'

type Editable = 'name' | 'notes' | 'calendar' | 'currency'

export const editCampaign: Command<Partial<Pick<Campaign, Editable>>> = {
  run(tx, fields) {
    tx.updateCampaign((campaign) => Object.assign(campaign, fields))
    for (const field of Object.keys(fields) as Editable[]) tx.log({ kind: 'campaignChanged', field })
  },
}

/** Every crew's gizmo is ready again, since its use is recorded by session. */
export const startSession: Command<null> = {
  run(tx) {
    tx.updateCampaign((campaign) => campaign.session++)
    tx.log({ kind: 'sessionStarted', session: tx.state.campaign.session })
  },
}

export const writeNote: Command<{ note: string; shared: boolean }> = {
  run(tx, { note, shared }) {
    if (!note.trim()) refuse('Type a note first.')
    tx.log({ kind: 'noteWritten', note, shared })
    countJournalLinks(tx, '', note)
  },
}

/** Only the GM's own notes can be rewritten. An empty one is removed. */
export const rewriteNote: Command<{ pageId: Id; index: number; note: string; shared: boolean }> = {
  run(tx, { pageId, index, note, shared }) {
    tx.update('journal', pageId, ({ lines }) => {
      const event = lines[index]?.event
      if (event?.kind !== 'noteWritten') refuse('That note is no longer in the journal.')
      countJournalLinks(tx, event.note, note)
      if (note.trim()) Object.assign(event, { note, shared })
      else lines.splice(index, 1)
    })
  },
}
