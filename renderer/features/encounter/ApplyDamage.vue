<script setup lang="ts">
import { Crosshair } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { hitCrew } from '@shared/encounter/commands/injury'
import type { Id } from '@shared/core/fields'
import { crewDr } from '@shared/arms/dr'
import { conditionOf } from '@shared/crews/condition'
import type { Crew } from '@shared/crews/schema'
import { encounterOf } from '@shared/encounter/actions'
import { targetsFor } from '@shared/encounter/targets'
import { numberText } from '@shared/core/text/format'
import { useCampaign } from '@renderer/stores/campaign'
import { namedOptions } from '@renderer/ui/options'
import UiButton from '@renderer/ui/UiButton.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { amount } from './public/amounts'

const { attackerId, damage } = defineProps<{ attackerId: Id; damage: number }>()
const campaign = useCampaign()

const others = computed(() => targetsFor(campaign.state, attackerId))
const foes = computed(() => (encounterOf(campaign.state, attackerId) ? others.value : []))
const picked = shallowRef(others.value[0])
const targets = computed(() => (foes.value.length > 0 ? foes.value : picked.value ? [picked.value] : []))
const armor = shallowRef<ReadonlyMap<Id, number>>(new Map())

const drOf = (crew: Crew): number => armor.value.get(crew.id) ?? crewDr(conditionOf(campaign.state, crew))

const apply = (crew: Crew): Promise<void> =>
  campaign.dispatch(hitCrew, { crewId: crew.id, attackerId, damage, dr: drOf(crew) })
</script>

<template>
  <UiSelect
    v-if="picked && foes.length === 0"
    :model-value="picked.id"
    label="Crew that was hit"
    :options="namedOptions(others)"
    @update:model-value="picked = campaign.state.crews.get($event)"
  />
  <UiForm v-for="(crew, index) in targets" :key="crew.id" :action="() => apply(crew)">
    <div class="row nowrap">
      <UiButton class="apply" :kind="index === 0 ? 'primary' : 'plain'" data-apply submit :icon="Crosshair">
        <span class="truncate">Apply {{ numberText(damage) }} to {{ crew.name }}</span>
      </UiButton>
      <span class="muted">less DR</span>
      <UiField
        class="dr"
        :model-value="drOf(crew)"
        :label="`DR of ${crew.name}`"
        :codec="amount"
        hide-label
        @update:model-value="armor = new Map(armor).set(crew.id, $event)"
      />
    </div>
  </UiForm>
</template>

<style scoped>
.apply.button {
  flex: 0 1 22rem;
  justify-content: start;
  min-width: 0;
}

.dr {
  flex: none;
  width: 4.5rem;
}
</style>
