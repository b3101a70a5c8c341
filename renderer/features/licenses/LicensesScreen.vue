<script setup lang="ts">
import { IdCard, Plus } from '@lucide/vue'
import { computed, shallowRef, watchEffect } from 'vue'
import { crewTree } from '@shared/crews/family'
import { illegalGear } from '@shared/gear/licenses'
import { countText } from '@shared/core/text/format'
import { newCrew } from '@renderer/features/crews/public/newCrew'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiScreen from '@renderer/ui/UiScreen.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import CrewGearTab from './public/CrewGearTab.vue'

const { id } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const crewId = shallowRef(id)

const crews = computed(() =>
  crewTree(campaign.state).flatMap(({ crew }) => (!crew.archived || crew.id === id ? [crew] : [])),
)
const illegal = computed(() => illegalGear(campaign.state))
const crew = computed(() => crews.value.find((each) => each.id === crewId.value))
const options = computed(() =>
  crews.value.map(({ id, name }) => {
    const count = illegal.value.get(id)?.length
    return { value: id, label: count ? `${name} (${countText(count, 'illegal item')})` : name }
  }),
)

// The screen opens on a crew in trouble, and stays on it once the trouble is fixed.
watchEffect(() => {
  if (!crew.value)
    crewId.value = (crews.value.find((each) => illegal.value.has(each.id)) ?? crews.value[0])?.id
})
</script>

<template>
  <UiScreen title="Licenses" subtitle="What a crew may own, and who answers for it.">
    <template #actions>
      <UiSelect v-if="crew" v-model="crewId" class="picker" label="Crew" :options hide-label />
    </template>
    <CrewGearTab v-if="crew" :key="crew.id" :crew />
    <UiEmpty
      v-else
      title="No crews yet"
      text="Once there is a crew, its members’ license classes, licenses and gear are kept here."
      :icon="IdCard"
    >
      <UiButton kind="primary" :icon="Plus" @click="newCrew()">New crew</UiButton>
    </UiEmpty>
  </UiScreen>
</template>

<style scoped>
.picker {
  width: 20rem;
}
</style>
