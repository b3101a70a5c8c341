<script setup lang="ts">
import { Crosshair } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { hitCrew } from '@shared/encounter/commands/injury'
import type { Id } from '@shared/core/fields'
import { encounterOf, sideOf } from '@shared/encounter/actions'
import { activeCrews } from '@shared/crews/family'
import { numberText } from '@shared/core/text/format'
import { useCampaign } from '@renderer/stores/campaign'
import { namedOptions } from '@renderer/ui/options'
import UiButton from '@renderer/ui/UiButton.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { amount } from './amounts'

const { attackerId, damage } = defineProps<{ attackerId: Id; damage: number }>()
const campaign = useCampaign()

const others = computed(() => activeCrews(campaign.state).filter(({ id }) => id !== attackerId))
const foes = computed(() =>
  encounterOf(campaign.state, attackerId) ? others.value.filter(({ muster }) => muster) : [],
)
const picked = shallowRef(others.value[0])
const targets = computed(() => (foes.value.length > 0 ? foes.value : picked.value ? [picked.value] : []))
const armor = shallowRef<ReadonlyMap<Id, number>>(new Map())

const drOf = (crewId: Id): number => armor.value.get(crewId) ?? sideOf(campaign.state, crewId)?.dr ?? 0

const apply = (crewId: Id): Promise<void> =>
  campaign.dispatch(hitCrew, { crewId, attackerId, damage, dr: drOf(crewId) })
</script>

<template>
  <UiSelect
    v-if="picked && foes.length === 0"
    :model-value="picked.id"
    label="Crew that was hit"
    :options="namedOptions(others)"
    @update:model-value="picked = campaign.state.crews.get($event)"
  />
  <UiForm v-for="crew in targets" :key="crew.id" :action="() => apply(crew.id)">
    <div class="row nowrap">
      <UiButton class="apply" submit :icon="Crosshair">
        <span class="truncate">Apply {{ numberText(damage) }} to {{ crew.name }}</span>
      </UiButton>
      <span class="muted">less DR</span>
      <UiField
        class="dr"
        :model-value="drOf(crew.id)"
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
