import { onScopeDispose } from 'vue'
import type { Entry } from '@shared/model/ledger'
import type { Change } from '@shared/model/state'
import { categoryText, entryText } from '@shared/text/entries'
import { searchKey } from '@shared/text/format'
import { useCampaign } from '@renderer/stores/campaign'

const nameOf = (record: Change['before']): string | null => (record && 'name' in record ? record.name : null)

/** Gives the text that a search looks through. It is worked out once an entry, until something is renamed. */
export function useEntrySearch(): (entry: Entry) => string {
  const campaign = useCampaign()
  let keys = new WeakMap<Entry, string>()
  onScopeDispose(
    campaign.onChanges((changes) => {
      if (changes.some(({ before, after }) => nameOf(before) !== nameOf(after))) keys = new WeakMap()
    }),
  )
  return (entry) => {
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
}
