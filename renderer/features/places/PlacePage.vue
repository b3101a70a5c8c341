<script setup lang="ts">
import { ArrowLeft, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { byName } from '@shared/core/lists'
import { deletePlace, editPlace, type PlaceEdit } from '@shared/places/commands/places'
import { idsWithin, placesAround } from '@shared/places/nesting'
import type { Place } from '@shared/places/schema'
import { travelersOf, whereaboutsOf } from '@shared/places/whereabouts'
import ShowToPlayers from '@renderer/features/presenting/public/ShowToPlayers.vue'
import { useCampaign } from '@renderer/stores/campaign'
import ActionButton from '@renderer/ui/ActionButton.vue'
import FirstFew from '@renderer/ui/FirstFew.vue'
import GmNotes from '@renderer/features/notes/public/GmNotes.vue'
import TitleField from '@renderer/ui/TitleField.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiScreen from '@renderer/ui/UiScreen.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import VisibilityFields from '@renderer/ui/VisibilityFields.vue'
import EmblemPicker from '../emblems/public/EmblemPicker.vue'
import RecordLink from '../emblems/public/RecordLink.vue'
import RecordBacklinks from '../notes/public/RecordBacklinks.vue'
import { newNpc } from '../people/public/newNpc'
import PersonLink from '../people/public/PersonLink.vue'
import { factionOptions } from '../reputation/public/factionOptions'
import { locationAction, newPlace, travelAction } from './placeActions'
import PlaceRoutes from './PlaceRoutes.vue'
import { placeOptions } from './public/placeOptions'
import TravelerList from './TravelerList.vue'

const { place } = defineProps<{ place: Place }>()
const campaign = useCampaign()
const router = useRouter()
const placeId = place.id
const edit = (fields: PlaceEdit): Promise<void> => campaign.dispatch(editPlace, { placeId, fields })

const around = computed(() => placesAround(campaign.state, place.parentId))
const within = computed(() => idsWithin(campaign.state, placeId))
const inside = computed(() =>
  byName([...campaign.state.places.values()].filter((each) => each.parentId === placeId)),
)
const npcs = computed(() =>
  byName([...campaign.state.npcs.values()].filter((each) => within.value.has(each.placeId ?? ''))),
)
/** Those who are here, or are bound here. */
const travelers = computed(() =>
  travelersOf(campaign.state).filter(({ id }) => {
    const where = whereaboutsOf(campaign.state, id)
    return within.value.has((where?.stops.at(-1) ?? where)?.placeId ?? '')
  }),
)
</script>

<template>
  <UiScreen>
    <template #title>
      <TitleField :record="place" label="Name" :save="(name) => edit({ name })">
        <EmblemPicker collection="places" :record="place" :size="32" />
      </TitleField>
      <p v-if="around.length > 0" class="muted">
        In
        <template v-for="({ id, name }, index) in around" :key="id"
          >{{ index > 0 ? ', ' : '' }}<a :href="`#/places/${id}`">{{ name }}</a></template
        >
      </p>
    </template>
    <template #actions>
      <UiButton :icon="ArrowLeft" @click="router.push('/places')">All places</UiButton>
      <ShowToPlayers
        :choice="{ path: 'places', id: placeId }"
        :pictures="place.pictureId ? [{ id: place.pictureId }] : []"
      />
      <ActionButton :action="travelAction(campaign.state, { toId: placeId })" />
      <UiButton
        :icon="Trash2"
        :label="`Delete ${place.name}`"
        @click="campaign.act(deletePlace, { placeId })"
      />
    </template>
    <div class="columns" style="--min: 24rem">
      <div class="stack">
        <UiCard title="About">
          <div class="columns" style="--min: 8rem">
            <UiField
              :model-value="place.kind"
              label="Kind"
              :told-with="placeId"
              :save="(kind) => edit({ kind })"
            />
            <UiSelect
              :model-value="place.parentId"
              label="Inside"
              :options="placeOptions('No other place', within)"
              :save="(parentId) => edit({ parentId })"
            />
            <UiSelect
              :model-value="place.holderId"
              label="Held by"
              :options="factionOptions(null, 'Nobody')"
              :save="(holderId) => edit({ holderId })"
            />
          </div>
          <GmNotes :model-value="place.notes" :save="(notes) => edit({ notes })" />
          <VisibilityFields :record="place" :save="edit" />
        </UiCard>
        <UiCard title="Places inside">
          <template #actions><ActionButton :action="newPlace(placeId)" /></template>
          <FirstFew v-slot="{ item }" :items="inside">
            <RecordLink :id="item.id" class="grow" collection="places" />
            <span class="muted truncate">{{ item.kind }}</span>
          </FirstFew>
          <p v-if="inside.length === 0" class="muted">None.</p>
        </UiCard>
        <RecordBacklinks :id="placeId" />
      </div>
      <div class="stack">
        <UiCard title="Who is here">
          <template #actions>
            <ActionButton kind="quiet" :action="locationAction({ placeId })" />
            <ActionButton :action="newNpc({ placeId })" />
          </template>
          <TravelerList :travelers />
          <FirstFew v-slot="{ item }" :items="npcs">
            <PersonLink class="grow" :npc="item" />
            <span class="muted truncate">{{
              item.placeId === placeId ? item.occupation : `At ${campaign.words.name(item.placeId)}`
            }}</span>
          </FirstFew>
          <p v-if="travelers.length + npcs.length === 0" class="muted">Nobody.</p>
        </UiCard>
        <PlaceRoutes :place />
      </div>
    </div>
  </UiScreen>
</template>
