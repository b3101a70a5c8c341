<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { computed } from 'vue'
import { attacksOfCrew, attacksOfGear } from '@shared/arms/borne'
import { lentTo } from '@shared/arms/weapons'
import { crewDr } from '@shared/arms/dr'
import { editCrew } from '@shared/crews/commands/crews'
import { conditionOf } from '@shared/crews/condition'
import type { Crew } from '@shared/crews/schema'
import { numberText } from '@shared/core/text/format'
import { useCampaign } from '@renderer/stores/campaign'
import { optionalInteger } from '@renderer/stores/codecs'
import ActionButton from '@renderer/ui/ActionButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiField from '@renderer/ui/UiField.vue'
import AttackTable from './AttackTable.vue'
import { newAttack } from './newAttack'

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()

const condition = computed(() => conditionOf(campaign.state, crew))
const averageDr = computed(() => crewDr({ ...condition.value, crew: { ...crew, dr: null } }))
/** A sub-crew also draws on the gear of the crews above it. */
const lent = computed(() => lentTo(campaign.state, crew))
const rows = computed(() => [...attacksOfCrew(campaign.state, crew), ...lent.value.flatMap(attacksOfGear)])
</script>

<template>
  <div class="row">
    <ActionButton :action="newAttack(crew)" />
    <span class="muted push">The crew’s DR, if not its members’ average</span>
    <UiField
      class="dr"
      :model-value="crew.dr"
      label="The crew’s DR"
      hide-label
      :codec="optionalInteger"
      :placeholder="numberText(averageDr)"
      :save="(dr) => campaign.dispatch(editCrew, { crewId: crew.id, fields: { dr } })"
    />
  </div>
  <AttackTable v-if="rows.length" :rows :crew-id="crew.id" />
  <UiEmpty
    v-else
    :icon="Swords"
    title="Unarmed"
    text="Give an attack to a member, or to gear, which arms as many heads as its quantity. Anyone can still join a melee on DX."
  />
</template>

<style scoped>
.dr {
  width: 4.5rem;
}
</style>
