<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { COLLECTION_FACTS, NAMED, type NamedCollection } from '@shared/campaign/collections'
import { byName } from '@shared/core/lists'
import { capitalized, matcher, searchKey } from '@shared/core/text/format'
import { editPage } from '@shared/notes/commands/pages'
import { revealPast, setVisibility } from '@shared/players/commands/secrets'
import { type Visibility, VISIBILITY_LABELS } from '@shared/players/kinds'
import { pastOf } from '@shared/players/pasts'
import { type NamedRecord, publicName, visibilityOf } from '@shared/players/visibility'
import { useCampaign } from '@renderer/stores/campaign'
import { usePages } from '@renderer/stores/pages'
import type { Column } from '@renderer/ui/column'
import { optionsFrom, withNone } from '@renderer/ui/options'
import UiButton from '@renderer/ui/UiButton.vue'
import UiSearch from '@renderer/ui/UiSearch.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import type { Secrets } from './teller'

const { secrets } = defineProps<{
  /** Null until the worker has read the campaign. */
  secrets: Secrets | null
}>()
const campaign = useCampaign()

const COLUMNS: Column[] = [
  { key: 'name', label: 'Name' },
  { key: 'kind', label: 'Kind', width: 6 },
  { key: 'visibility', label: 'Visibility', width: 8 },
  { key: 'seen', label: 'The players see' },
  { key: 'past', label: 'Journal', width: 8, hideLabel: true },
]
const OPTIONS = optionsFrom(VISIBILITY_LABELS)
const PAGE_OPTIONS = OPTIONS.filter(({ value }) => value !== 'known')

interface Row {
  id: string
  name: string
  /** Null for a page. */
  collection: NamedCollection | null
  visibility: Visibility
}

const pages = usePages()
const KINDS = NAMED.toSorted()
const records = computed(() =>
  KINDS.flatMap((collection) =>
    byName(
      [...campaign.state[collection].values()].flatMap(({ id, name, visibility }: NamedRecord): Row[] =>
        visibility ? [{ id, name, collection, visibility }] : [],
      ),
    ),
  ),
)
const pageRows = computed(() =>
  byName(pages.pages.values()).map(({ id, name, visibility }): Row => ({
    id,
    name,
    collection: null,
    visibility,
  })),
)
const query = shallowRef('')
const only = shallowRef<Visibility | null>(null)
const kindOf = ({ collection }: Row): string =>
  collection ? capitalized(COLLECTION_FACTS[collection].noun) : 'Page'
const rows = computed(() => {
  const matches = matcher(query.value)
  return [...records.value, ...pageRows.value].filter(
    (row) =>
      (!only.value || row.visibility === only.value) &&
      (!query.value || matches(searchKey(`${row.name} ${kindOf(row)}`))),
  )
})

function seenText({ id, name, collection, visibility: own }: Row): string {
  if (!collection) return own === 'open' ? 'All but secret passages, unless it is held back' : 'Nothing'
  const [record, visibility] = [campaign.state[collection].get(id), visibilityOf(campaign.state, id)]
  const title = secrets?.standIns.get(id) ?? (record ? publicName({ record, visibility }) : name)
  const named = title === name ? '' : `, as “${title}”`
  const seen = { secret: 'Nothing', known: `No figures${named}`, open: `All but your notes${named}` }[
    visibility
  ]
  return visibility === own ? seen : `${seen}, like what it belongs to`
}

const hasPast = ({ id, collection }: Row): boolean =>
  secrets !== null &&
  collection !== null &&
  visibilityOf(campaign.state, id) !== 'secret' &&
  pastOf(campaign.state, id).isHidden(secrets.hidden)

const save = ({ collection, id }: Row, visibility: Visibility): Promise<void> =>
  collection
    ? campaign.dispatch(setVisibility, { collection, id, visibility })
    : campaign.dispatch(editPage, { pageId: id, visibility: visibility === 'open' ? 'open' : 'secret' })
</script>

<template>
  <div class="row">
    <UiSearch v-model="query" label="Find a name or kind" />
    <UiSelect v-model="only" label="Show" hide-label :options="withNone('Any visibility', OPTIONS)" />
  </div>
  <UiTable
    label="Visibility"
    :rows
    :columns="COLUMNS"
    :row-key="(row) => row.id"
    style="--table-height: 48vh"
  >
    <template #name="{ row }">{{ row.name }}</template>
    <template #kind="{ row }">{{ kindOf(row) }}</template>
    <template #visibility="{ row }">
      <UiSelect
        :model-value="row.visibility"
        :label="`Visibility of ${row.name}`"
        :options="row.collection ? OPTIONS : PAGE_OPTIONS"
        :save="(value) => save(row, value)"
        bare
      />
    </template>
    <template #seen="{ row }"
      ><p class="muted truncate">{{ seenText(row) }}</p></template
    >
    <template #past="{ row }">
      <UiButton
        v-if="hasPast(row)"
        kind="quiet"
        :aria-label="`Show its past: ${row.name}`"
        data-tip="The players’ journal lacks what it did before they saw this much of it."
        @click="campaign.act(revealPast, { id: row.id })"
        >Show its past</UiButton
      >
    </template>
  </UiTable>
</template>
