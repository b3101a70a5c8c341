import { computed, type ComputedRef } from 'vue'
import { PLAYER_ARCHIVES, playerLister, type Told } from '@shared/players/listing'
import { useArchive } from '@renderer/stores/archive'
import { useCampaign } from '@renderer/stores/campaign'
import { usePages } from '@renderer/stores/pages'

/** What the players are told, kept current. Ledgers, pictures and the journal come in together a moment later. */
export function useTold(): { told: ComputedRef<Told>; isLoaded: ComputedRef<boolean> } {
  const campaign = useCampaign()
  const list = playerLister()
  const notes = usePages()
  // Most pages are Secret, and their texts can be most of a campaign.
  const sharedIds = (): string[] =>
    [...notes.pages.values()].flatMap((page) => (page.visibility === 'open' ? page.id : []))
  const archives = PLAYER_ARCHIVES.map((name) => ({
    name,
    records: useArchive(name, name === 'pageTexts' ? sharedIds : () => ({ prefix: '' })),
  }))
  const isLoaded = computed(() => archives.every(({ records }) => records.value))
  const told = computed(() => {
    const loaded = isLoaded.value ? archives.map(({ name, records }) => [name, records.value]) : []
    return list({ ...campaign.state, ...Object.fromEntries(loaded) })
  })
  return { told, isLoaded }
}
