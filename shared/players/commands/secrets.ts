import type { NamedCollection } from '../../campaign/collections'
import type { State } from '../../campaign/state'
import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import { WHOLE_INDEX, wholeIndex } from '../../notes/stored'
import { disclosureOf } from '../disclosure'
import type { Visibility } from '../kinds'
import { pastOf } from '../pasts'
import { visibilityOf } from '../visibility'

export const setVisibility: Command<{ collection: NamedCollection; id: Id; visibility: Visibility }> = {
  run(tx, { collection, id, visibility }) {
    if (!('visibility' in tx.get(collection, id))) refuse('That has no visibility of its own.')
    tx.patch(collection, id, { visibility })
    tx.log({ kind: 'visibilityChanged', recordId: id })
  },
}

const journalPageIds = ({ campaign }: State): Id[] =>
  Array.from({ length: campaign.journalPages }, (_, at) => String(at + 1))

/** Tells the journal's lines so far as if a record had always been shown as it is now. */
export const revealPast: Command<{ id: Id }> = {
  loads: (state) => journalPageIds(state).map((id) => ['journal', id] as const),
  run(tx, { id }) {
    if (visibilityOf(tx.state, id) === 'secret') refuse('That is Secret. Make it Known or Open first.')
    const { isHidden, revealed } = pastOf(tx.state, id)
    const pages = journalPageIds(tx.state)
      .flatMap((pageId) => tx.find('journal', pageId) ?? [])
      .filter(({ lines }) => lines.some(isHidden))
    if (pages.length === 0) refuse('The players have all of its past already.')
    for (const page of pages)
      tx.put('journal', {
        ...page,
        lines: page.lines.map((line) => (isHidden(line) ? revealed(line) : line)),
      })
    tx.notify({ kind: 'pastRevealed', recordId: id })
  },
}

/** Lets the players read this very text, wherever it stands. */
export const releaseText: Command<{ text: string }> = {
  loads: () => WHOLE_INDEX,
  run(tx, { text }) {
    const { holding } = disclosureOf({ ...tx.state, pageIndex: wholeIndex(tx) })
    const secretIds = [...holding.secretsIn(text)]
    if (secretIds.length === 0) refuse('That text is not held back.')
    const earlier = tx.all('releases').find((each) => each.text === text)
    tx.put('releases', {
      id: earlier?.id ?? tx.newId(),
      text,
      secretIds: [...(earlier?.secretIds ?? []), ...secretIds],
    })
    tx.log({ kind: 'textReleased' })
  },
}

export const holdTextAgain: Command<{ releaseId: Id }> = {
  run(tx, { releaseId }) {
    tx.remove('releases', tx.get('releases', releaseId).id)
    tx.log({ kind: 'textHeldAgain' })
  },
}

/** While this is on, the players are told nothing of any roll, nor of what it leads to in a fight. */
export const rollInSecret: Command<{ on: boolean }> = {
  run(tx, { on }) {
    tx.updateCampaign((campaign) => (on ? (campaign.secretRolls = true) : delete campaign.secretRolls))
    tx.log({ kind: 'secretRollsSet', on })
  },
}
