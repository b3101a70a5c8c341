<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'
import NameDialog from '@renderer/ui/NameDialog.vue'
import { openDialog } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import UiField from '@renderer/ui/UiField.vue'
import {
  addStation,
  postToStation,
  relieveFromStation,
  removeStation,
  renameStation,
} from '@shared/ships/commands/posts'
import type { Id } from '@shared/core/fields'
import type { Ship, Station } from '@shared/ships/schema'
import { GUNNERY } from '@shared/ships/kinds'
import type { PostedRows } from '@shared/ships/morale/groups'
import { pickAboard } from './pickAboard'
import PostHolders from './PostHolders.vue'

const { ship, rows } = defineProps<{ ship: Ship; rows: readonly PostedRows[] }>()
const campaign = useCampaign()

const at = (station: Station): { shipId: Id; stationId: Id } => ({ shipId: ship.id, stationId: station.id })

const add = (): Promise<void> =>
  openDialog(NameDialog, {
    title: 'New station',
    actionLabel: 'Add station',
    save: (name: string) => campaign.dispatch(addStation, { shipId: ship.id, name }),
  })

const post = (station: Station): Promise<void> =>
  pickAboard({
    ship,
    title: `Post to ${station.name}`,
    rows: rows.filter((row) => !row.stations.includes(station)),
    several: true,
    save: (_, selection) => campaign.dispatch(postToStation, { ...at(station), ...selection }),
  })
</script>

<template>
  <UiCard title="Stations">
    <template #actions><UiButton :icon="Plus" label="New station" @click="add" /></template>
    <div class="stack tight">
      <div v-for="station in ship.stations" :key="station.id" class="row nowrap">
        <UiField
          class="station"
          :model-value="station.name"
          :told-with="ship.id"
          label="Station’s name"
          bare
          :save="(name) => campaign.dispatch(renameStation, { ...at(station), name })"
        />
        <PostHolders
          :post="station.name"
          :holders="rows.filter((row) => row.stations.includes(station))"
          :vacant="station.personIds.length > 0 ? 'Nobody is left' : 'Whoever has no post'"
          @relieve="campaign.act(relieveFromStation, { ...at(station), personIds: $event.ids })"
        />
        <UiButton
          kind="quiet"
          :icon="Plus"
          :label="`Post someone to ${station.name}`"
          @click="post(station)"
        />
        <UiButton
          kind="quiet"
          :icon="Trash2"
          :label="`Remove ${station.name}`"
          :why="station.id === GUNNERY && 'Every ship has a Gunnery station.'"
          @click="campaign.act(removeStation, at(station))"
        />
      </div>
    </div>
  </UiCard>
</template>

<style scoped>
.station {
  flex: 0 0 8rem;
  margin-left: -9px;
}
</style>
