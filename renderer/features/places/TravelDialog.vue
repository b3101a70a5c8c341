<script setup lang="ts">
import { computed, shallowReactive, shallowRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import type { Id } from '@shared/core/fields'
import { activeCrews } from '@shared/crews/family'
import { passingEnd, travel } from '@shared/places/commands/travel'
import { shortestWay } from '@shared/places/ways'
import { leaderOf, placeIdOf, travelersOf } from '@shared/places/whereabouts'
import { MOST_DAYS } from '@shared/time/kinds'
import PassPreview from '@renderer/features/calendar/public/PassPreview.vue'
import { afterPassing } from '@renderer/features/calendar/public/afterPassing'
import { useCampaign } from '@renderer/stores/campaign'
import { money, optionalInteger } from '@renderer/stores/codecs'
import { namedOptions, withNone } from '@renderer/ui/options'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import FundCheck from '../licenses/public/FundCheck.vue'
import { placeOptions } from './public/placeOptions'
import { travelerOptions } from './travelerOptions'
import WayStops from './WayStops.vue'

const props = defineProps<{ travelerId?: Id; toId?: Id }>()
const campaign = useCampaign()
const router = useRouter()
const { state } = campaign
const ready = travelersOf(state).filter(({ id }) => ![null, props.toId].includes(placeIdOf(state, id)))
const hasSecretRoutes = [...state.routes.values()].some(({ hidden }) => hidden)

const firstId = shallowRef(props.travelerId ?? ready[0]?.id ?? '')
const companionIds = shallowReactive(new Set<Id>())
const draft = shallowReactive({
  toId: props.toId ?? null,
  secretRoutes: false,
  days: null as number | null,
  fareCents: 0,
  payerId: null as Id | null,
  overdraw: false,
  passTime: true,
})

const fromId = computed(() => placeIdOf(state, firstId.value))
const travelerIds = computed(() => [firstId.value, ...companionIds])
/** Without a place of its own, a sub-crew or a ship is taken along unasked. */
const isTaken = (id: Id): boolean => {
  const leaderId = state.whereabouts.has(id) ? null : leaderOf(state, id)
  return leaderId !== null && (travelerIds.value.includes(leaderId) || isTaken(leaderId))
}
const others = computed(() =>
  travelerOptions(ready.filter(({ id }) => id !== firstId.value && placeIdOf(state, id) === fromId.value)),
)
const taken = computed(() => others.value.filter(({ value }) => isTaken(value)))
const way = computed(() => {
  const { toId, days, secretRoutes } = draft
  if (!fromId.value || !toId || toId === fromId.value) return null
  if (days !== null) return { days, fareCents: 0, stops: [{ placeId: toId, days }] }
  return shortestWay(state, fromId.value, toId, secretRoutes)
})

watch(
  firstId,
  (id) => {
    // A ship and its crew leave together unless the GM parts them.
    const crewId = state.ships.get(id)?.crewId ?? id
    companionIds.clear()
    for (const { value } of others.value)
      if (value === crewId || state.ships.get(value)?.crewId === id) companionIds.add(value)
    const crew = state.crews.get(crewId)
    draft.payerId = crew?.keepsBooks ? crew.id : null
    draft.passTime = crew?.role === 'party'
    if (draft.toId === fromId.value) draft.toId = null
  },
  { immediate: true },
)
watch(
  () => way.value?.fareCents ?? 0,
  (cents) => (draft.fareCents = cents),
  { immediate: true },
)

const until = computed(() => {
  const days = way.value?.days ?? 0
  return draft.passTime && days > 0 && days <= MOST_DAYS ? passingEnd(state, days) : null
})

async function submit(): Promise<void> {
  const passesTime = until.value !== null
  const stop = await campaign.dispatch(travel, {
    ...draft,
    travelerIds: travelerIds.value,
    toId: draft.toId ?? '',
    fareCents: draft.payerId ? draft.fareCents : 0,
  })
  if (passesTime) await afterPassing(router, stop)
}
</script>

<template>
  <UiDialog
    title="Travel"
    width="34rem"
    action-label="Set out"
    :action="submit"
    :why="!draft.toId && 'Choose where to.'"
  >
    <div class="columns" style="--min: 12rem">
      <UiSelect
        v-model="draft.toId"
        label="To"
        :options="placeOptions('Choose a place', new Set([fromId]))"
      />
      <UiSelect v-model="firstId" label="Who" :options="travelerOptions(ready)" />
    </div>
    <div v-if="others.length > 0" class="row" role="group" aria-label="Who comes along">
      <template v-for="{ value, label } in others" :key="value">
        <UiCheck
          v-if="!isTaken(value)"
          :model-value="companionIds.has(value)"
          :label="`With ${label}`"
          @update:model-value="$event ? companionIds.add(value) : companionIds.delete(value)"
        />
      </template>
      <p v-if="taken.length > 0" class="small muted">
        Coming along: {{ taken.map(({ label }) => label).join(', ') }}.
      </p>
    </div>
    <WayStops v-if="way && fromId" :way :from-id />
    <p v-else-if="draft.toId" class="callout warn small">
      No route leads there from {{ campaign.words.name(fromId) }}. Type the number of days to go anyway.
    </p>
    <div class="columns" style="--min: 8rem">
      <UiField v-model="draft.days" label="Days" :codec="optionalInteger" placeholder="By the routes" />
      <UiField v-model="draft.fareCents" label="Fare" :codec="money" />
      <UiSelect
        v-if="draft.fareCents > 0"
        v-model="draft.payerId"
        label="Paid by"
        :options="withNone('Nobody', namedOptions(activeCrews(state)))"
      />
    </div>
    <FundCheck
      v-if="draft.payerId"
      v-model="draft.overdraw"
      :crew-id="draft.payerId"
      :cents="draft.fareCents"
      :month="state.campaign.today.month"
    />
    <div class="row">
      <UiCheck v-model="draft.passTime" label="Pass the days now" />
      <UiCheck v-if="hasSecretRoutes" v-model="draft.secretRoutes" label="Use secret routes" />
    </div>
    <PassPreview v-if="until" :until />
  </UiDialog>
</template>
