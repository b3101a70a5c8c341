<script setup lang="ts">
import { shallowReactive, shallowRef } from 'vue'
import type { Id } from '@shared/core/fields'
import { addRoute, editRoute } from '@shared/places/commands/routes'
import type { Route } from '@shared/places/schema'
import { useCampaign } from '@renderer/stores/campaign'
import { integer, money } from '@renderer/stores/codecs'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { placeOptions } from './public/placeOptions'

const { fromId, route } = defineProps<{ fromId: Id; route?: Route }>()
const campaign = useCampaign()
const { name } = campaign.words
const toId = shallowRef<Id | null>(route?.toId ?? null)
const draft = shallowReactive({
  days: route?.days ?? 1,
  fareCents: route?.fareCents ?? 0,
  hidden: route?.hidden ?? false,
})

const submit = (): Promise<unknown> =>
  route
    ? campaign.dispatch(editRoute, { routeId: route.id, fields: { ...draft } })
    : campaign.dispatch(addRoute, { ...draft, fromId, toId: toId.value ?? '' })
</script>

<template>
  <UiDialog
    :title="
      route ? `Between ${name(route.fromId)} and ${name(route.toId)}` : `New route from ${name(fromId)}`
    "
    :action-label="route ? 'Apply' : 'Add'"
    :action="submit"
    :why="!toId && 'Choose where it leads.'"
  >
    <UiSelect
      v-if="!route"
      v-model="toId"
      label="To"
      :options="placeOptions('Choose a place', new Set([fromId]))"
    />
    <div class="columns" style="--min: 8rem">
      <UiField v-model="draft.days" label="Days" :codec="integer" hint="The same both ways." />
      <UiField v-model="draft.fareCents" label="Fare" :codec="money" hint="For all who travel together." />
    </div>
    <UiCheck v-model="draft.hidden" label="A secret route" />
  </UiDialog>
</template>
