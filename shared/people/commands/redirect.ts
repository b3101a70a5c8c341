import { type Collection, LIVE } from '../../campaign/collections'
import type { Id } from '../../core/fields'
import { mapReferences, mapTexts } from '../../core/references'
import type { Transaction } from '../../core/transaction'
import { pageId } from '../../money/funds'
import { countJournalLinks } from '../../notes/journalLinks'
import { linkText, replaceLinks } from '../../notes/markdown/links'
import { allPages, putPages } from '../../notes/stored'
import { linksOfKeys } from '../../notes/targets'

/** Turns every reference and every link to some NPCs toward another. */
export function redirect(tx: Transaction, oldIds: ReadonlySet<Id>, newId: Id): void {
  const { schemas } = tx.registry
  const relinked = (text: string): string =>
    replaceLinks(text, (link) => (link.id && oldIds.has(link.id) ? linkText({ ...link, id: newId }) : null))

  function follow<Name extends Collection>(name: Name, id: Id): void {
    const record = tx.find(name, id)
    if (!record) return
    const pointed = mapReferences(schemas[name], record, (each, { to }) =>
      to === 'npcs' && oldIds.has(each) ? newId : each,
    ) as typeof record
    tx.put(name, mapTexts(schemas[name], pointed, relinked))
  }
  for (const name of LIVE) for (const { id } of tx.all(name)) follow(name, id)
  for (const { id } of tx.all('crews')) follow('standingHistory', id)
  for (const { id, months } of tx.all('funds'))
    for (const { month } of months) follow('ledger', pageId(id, month))
  for (let page = 1; page <= tx.state.campaign.journalPages; page++) {
    for (const { event } of tx.find('journal', String(page))?.lines ?? [])
      if (event.kind === 'noteWritten') countJournalLinks(tx, event.note, relinked(event.note))
    follow('journal', String(page))
  }
  tx.updateCampaign((campaign) => (campaign.notes = relinked(campaign.notes)))

  const linking = [...allPages(tx).values()].filter(({ links }) =>
    linksOfKeys(links).some(({ id }) => id && oldIds.has(id)),
  )
  putPages(
    tx,
    linking.map((page) => ({ page, text: relinked(tx.find('pageTexts', page.id)?.text ?? '') })),
  )
}
