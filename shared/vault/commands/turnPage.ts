import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { LIMITS } from '../../core/limits'
import { refuse } from '../../core/refusal'
import { numberText } from '../../core/text/format'
import type { Transaction } from '../../core/transaction'
import { allPages, getPage, putPages, removePages, WHOLE_INDEX, wholeIndex } from '../../notes/stored'
import { linksOfKeys, storeLinks, targetsIn } from '../../notes/targets'
import { blankNpc } from '../../people/blank'
import { blankPlace } from '../../places/blank'
import { asTold, disclosureOf } from '../../players/disclosure'
import type { Secrecy } from '../../players/kinds'
import { addFaction } from '../../standing/commands/factions'
import { type Turn, TURNS } from '../kinds'

type Fields = Partial<Secrecy> & { name: string; notes: string; formerNames?: string[] }

const MAKERS: Record<Turn, (tx: Transaction, id: Id, fields: Fields) => unknown> = {
  factions: addFaction,
  npcs: (tx, id, fields) => tx.put('npcs', { ...blankNpc(id, fields.name), ...fields }),
  places: (tx, id, fields) => tx.put('places', { ...blankPlace(id, fields.name), ...fields }),
}

/** A description is plain text, so each link becomes the words that the players read for it. */
const toldOf = (tx: Transaction, text: string): string =>
  asTold(text, tx.state, disclosureOf({ ...tx.state, pageIndex: wholeIndex(tx) })).trim()

/** The record takes the page's id, so that every link to the page leads to it. */
export const turnPage: Command<{ pageId: Id; into: Turn }> = {
  loads: (_, { pageId }) => [...WHOLE_INDEX, ['pageTexts', pageId]],
  run(tx, { pageId, into }) {
    const page = getPage(tx, pageId)
    const pages = allPages(tx)
    const targets = targetsIn(tx.state, pages)
    const linked = (id: Id, folder: string): string =>
      storeLinks(tx.get('pageTexts', id).text, targets, folder)
    const notes = linked(pageId, page.folder)
    if (notes.length > LIMITS.textLength)
      refuse(
        `The notes of a ${TURNS[into]} hold ${numberText(LIMITS.textLength)} characters at most. Move part of this page to another first.`,
      )

    // A link that was typed before the page existed has no id yet, and may name its folder.
    const linking = [...pages.values()].filter(
      ({ id, links, folder }) =>
        id !== pageId &&
        linksOfKeys(links).some((link) => !link.id && targets.find(link, folder)?.id === pageId),
    )
    putPages(
      tx,
      linking.map((each) => ({ page: each, text: linked(each.id, each.folder) })),
    )

    const formerNames = [...new Set([...page.aliases, ...(page.formerNames ?? [])])]
    // The players keep what they could read, and learn nothing more.
    const told =
      page.visibility === 'open' && ({ visibility: 'known', description: toldOf(tx, notes) } as const)
    removePages(tx, [pageId])
    MAKERS[into](tx, pageId, {
      name: page.name,
      notes,
      ...(formerNames.length > 0 && { formerNames }),
      ...told,
    })
    tx.log({ kind: 'pageTurned', recordId: pageId, into })
  },
}
