<script setup lang="ts">
import { Flag, Plus, SearchX } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { useRoute } from 'vue-router'
import type { Cell } from '@shared/standing/commands/standing'
import type { FactionKind } from '@shared/standing/kinds'
import { byName } from '@shared/core/lists'
import { activeCrews } from '@shared/crews/family'
import { matcher, searchKey } from '@shared/core/text/format'
import { FACTION_KIND_LABELS } from '@shared/standing/text'
import { newCrew } from '@renderer/features/crews/public/newCrew'
import EmblemPicker from '@renderer/features/emblems/public/EmblemPicker.vue'
import { newFactionDialog } from '@renderer/features/factions/public/dialogs'
import { noteWords } from '@renderer/features/notes/public/noteWords'
import { useCampaign } from '@renderer/stores/campaign'
import { optionsFrom, withNone } from '@renderer/ui/options'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiScreen from '@renderer/ui/UiScreen.vue'
import UiSearch from '@renderer/ui/UiSearch.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import UiSplit from '@renderer/ui/UiSplit.vue'
import { byStanding, gridRows } from './gridRows'
import ReputationGrid from './ReputationGrid.vue'
import StandingPanel from './StandingPanel.vue'
import ActionButton from '@renderer/ui/ActionButton.vue'
import { GRID_ACTIONS } from './public/actions'

const { id } = defineProps<{ id?: string }>()
const campaign = useCampaign()

const query = shallowRef('')
const kind = shallowRef<FactionKind | null>(null)
const sortCrewId = shallowRef<string | null>(null)
const grouped = shallowRef(false)
const picked = shallowRef<Cell>({ factionId: id ?? '', crewId: String(useRoute().query.crew ?? '') })

// Collections keep their identity until they change, so an edit to a cell sorts nothing again.
const factionRecords = computed(() => campaign.state.factions)
const allFactions = computed(() => byName(factionRecords.value.values()))
const crewRecords = computed(() => campaign.state.crews)
const allCrews = computed(() => activeCrews({ crews: crewRecords.value }))

/** A search narrows whichever axis it finds something on. */
const found = computed(() => {
  const matches = matcher(query.value)
  const isMatch = ({ name }: { name: string }): boolean => !query.value || matches(searchKey(name))
  const [factions, crews] = [allFactions.value.filter(isMatch), allCrews.value.filter(isMatch)]
  return {
    factions: factions.length === 0 && crews.length > 0 ? allFactions.value : factions,
    crews: crews.length > 0 ? crews : allCrews.value,
  }
})
const rows = computed(() => {
  const kept = found.value.factions.filter((each) => !kind.value || each.kind === kind.value)
  return gridRows(sortCrewId.value ? byStanding(campaign.state, kept, sortCrewId.value) : kept, grouped.value)
})
const sortings = computed(() =>
  withNone(
    'Sort by name',
    allCrews.value.map((each) => ({ value: each.id, label: `Friendliest to ${each.name}` })),
  ),
)

const faction = computed(
  () =>
    (rows.value.find(({ key }) => key === picked.value.factionId) ?? rows.value.find((row) => row.faction))
      ?.faction,
)
const crew = computed(
  () => found.value.crews.find((each) => each.id === picked.value.crewId) ?? found.value.crews[0],
)
const active = computed({
  get: () => ({ factionId: faction.value?.id ?? '', crewId: crew.value?.id ?? '' }),
  set: (cell) => (picked.value = cell),
})

function clearFilters(): void {
  query.value = ''
  kind.value = null
}

async function addFaction(): Promise<void> {
  const factionId = await newFactionDialog()
  if (!factionId) return
  clearFilters()
  picked.value = { ...active.value, factionId }
}
</script>

<template>
  <UiScreen title="Reputation" subtitle="What each faction thinks of each crew, from −5 to +5." fill>
    <template v-if="allFactions.length > 0" #actions>
      <ActionButton v-for="action in GRID_ACTIONS" :key="action.label" :action />
      <UiButton kind="primary" :icon="Plus" @click="addFaction"> New faction </UiButton>
    </template>
    <UiEmpty
      v-if="allFactions.length === 0"
      title="No factions yet"
      text="Add the corporations, gangs, faiths and governments of your world, then track how each regards your crews."
      :icon="Flag"
    >
      <UiButton kind="primary" :icon="Plus" @click="addFaction">New faction</UiButton>
    </UiEmpty>
    <template v-else>
      <div class="row filters">
        <UiSearch v-model="query" style="width: 16rem" label="Find a faction or crew" />
        <UiSelect
          v-model="kind"
          label="Kind of faction"
          :options="withNone('All kinds', optionsFrom(FACTION_KIND_LABELS))"
          hide-label
        />
        <UiSelect v-model="sortCrewId" label="Order of factions" :options="sortings" hide-label />
        <UiCheck v-model="grouped" label="Group by kind" />
      </div>
      <UiSplit v-if="faction" label="Selected faction">
        <ReputationGrid v-model="active" :rows :crews="found.crews" />
        <p v-if="crew" class="small muted">
          Type a number, then <kbd>Enter</kbd> or <kbd>Tab</kbd>. <kbd>Shift+↑</kbd> and
          <kbd>Shift+↓</kbd> step by one. To leave the grid, press <kbd>Esc</kbd> and then <kbd>Tab</kbd>. An
          empty cell is not met.
        </p>
        <template #side>
          <div class="row nowrap">
            <EmblemPicker collection="factions" :record="faction" :size="36" />
            <div class="grow">
              <p class="eyebrow">{{ FACTION_KIND_LABELS[faction.kind] }}</p>
              <h2 class="truncate">
                <a :href="`#/factions/${faction.id}`">{{ faction.name }}</a>
              </h2>
            </div>
          </div>
          <p v-if="faction.notes" class="small muted truncate">{{ noteWords(faction.notes) }}</p>
          <StandingPanel v-if="crew" :crew :faction />
          <template v-else>
            <p class="muted">Each crew gets a column here.</p>
            <UiButton :icon="Plus" @click="newCrew()">New crew</UiButton>
          </template>
        </template>
      </UiSplit>
      <UiEmpty v-else title="Nothing matches" text="No faction fits this search and kind." :icon="SearchX">
        <UiButton @click="clearFilters">Show all factions</UiButton>
      </UiEmpty>
    </template>
  </UiScreen>
</template>

<style scoped>
.filters > * {
  max-width: 17rem;
}
</style>
