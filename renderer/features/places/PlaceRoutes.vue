<script setup lang="ts">
import { Pencil, Plus, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { dotted } from '@shared/core/text/sheet'
import { deleteRoute } from '@shared/places/commands/routes'
import { placesAround } from '@shared/places/nesting'
import type { Place, Route } from '@shared/places/schema'
import { travelTimeText } from '@shared/places/text'
import { otherEnd, routesAt } from '@shared/places/ways'
import { useCampaign } from '@renderer/stores/campaign'
import FirstFew from '@renderer/ui/FirstFew.vue'
import { openDialog } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import RecordLink from '../emblems/public/RecordLink.vue'
import RouteDialog from './RouteDialog.vue'
import RouteMap from './RouteMap.vue'

const { place } = defineProps<{ place: Place }>()
const campaign = useCampaign()
const routes = computed(() => routesAt(campaign.state, place.id).sort((a, b) => a.days - b.days))
const port = computed(() =>
  placesAround(campaign.state, place.id).find(({ id }) => routesAt(campaign.state, id).length > 0),
)

const endName = (route: Route): string => campaign.words.name(otherEnd(route, place.id))
const edit = (route?: Route): Promise<void> => openDialog(RouteDialog, { fromId: place.id, route })
</script>

<template>
  <UiCard title="Routes">
    <template #actions>
      <UiButton
        :icon="Plus"
        :why="campaign.state.places.size < 2 && 'Add another place first.'"
        @click="edit()"
        >New route</UiButton
      >
    </template>
    <FirstFew v-slot="{ item }" :items="routes">
      <RecordLink :id="otherEnd(item, place.id)" class="grow" collection="places" />
      <span v-if="item.hidden" class="badge warn">Secret</span>
      <span class="muted">{{
        dotted(travelTimeText(item.days), item.fareCents > 0 && campaign.words.money(item.fareCents))
      }}</span>
      <div class="row nowrap tight">
        <UiButton
          kind="quiet"
          :icon="Pencil"
          :label="`Edit the route to ${endName(item)}`"
          @click="edit(item)"
        />
        <UiButton
          kind="quiet"
          :icon="Trash2"
          :label="`Delete the route to ${endName(item)}`"
          @click="campaign.act(deleteRoute, { routeId: item.id })"
        />
      </div>
    </FirstFew>
    <p v-if="routes.length === 0" class="muted">
      {{ port ? `None of its own. Travelers use those of ${port.name}.` : 'None yet.' }}
    </p>
    <RouteMap v-if="port" :center-id="port.id" />
  </UiCard>
</template>
