import { onScopeDispose } from 'vue'
import type { Entry, LedgerPage } from '@shared/money/ledgerSchema'
import type { Change } from '@shared/campaign/state'
import { categoryText, entryText } from '@shared/money/text/entries'
import { searchKey } from '@shared/core/text/format'
import { useCampaign } from '@renderer/stores/campaign'

const nameOf = (record: Change['before']): string | null => (record && 'name' in record ? record.name : null)

interface EntrySearch {
  /** The text that a search looks through. It is worked out once an entry, until something is renamed. */
  keyOf(entry: Entry): string
  /** Works it out ahead, a page at a time, so that the first keystroke need not. */
  prepare(pages: readonly LedgerPage[]): void
}

export function useEntrySearch(): EntrySearch {
  const campaign = useCampaign()
  let keys = new WeakMap<Entry, string>()
  onScopeDispose(
    campaign.onChanges((changes) => {
      if (changes.some(({ before, after }) => nameOf(before) !== nameOf(after))) keys = new WeakMap()
    }),
  )

  function keyOf(entry: Entry): string {
    let key = keys.get(entry)
    if (key === undefined) {
      const { words } = campaign
      // Both "1,800" and "1800" find the amount.
      const amount = `${words.money(entry.cents)} ${(entry.cents / 100).toFixed(2)}`
      key = searchKey(`${categoryText(entry.category)} ${entryText(entry, words)} ${amount}`)
      keys.set(entry, key)
    }
    return key
  }

  function prepare(pages: readonly LedgerPage[]): void {
    for (const { entries } of pages) setTimeout(() => entries.forEach(keyOf))
  }

  return { keyOf, prepare }
}
