<script setup lang="ts">
import { shallowRef } from 'vue'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { joinBattle } from '@shared/ships/commands/battle'
import { createShip } from '@shared/ships/commands/ships'
import type { Id } from '@shared/core/fields'
import { freeName } from '@shared/core/text/freeName'
import { crewOptions } from '../crewOptions'

const { quick, join } = defineProps<{ quick: boolean; join?: boolean }>()
const campaign = useCampaign()
const crews = crewOptions(campaign.state)

const name = shallowRef(quick ? freeName('Enemy ship', campaign.state.ships.values()) : '')
const maxHull = shallowRef(100)
const crewId = shallowRef(quick ? null : (crews[1]?.value ?? null))
const heads = shallowRef(20)
const willBonus = shallowRef(0)

async function create(): Promise<Id> {
  const shipId = await campaign.dispatch(createShip, {
    name: name.value,
    maxHull: maxHull.value,
    crewId: crewId.value,
    ...(crewId.value === null && { heads: heads.value, willBonus: willBonus.value }),
  })
  if (join) await campaign.act(joinBattle, { shipId })
  return shipId
}
</script>

<template>
  <UiDialog :title="quick ? 'Quick ship' : 'New ship'" action-label="Add ship" :action="create">
    <UiField v-model="name" label="Name" @focus="($event.target as HTMLInputElement).select()" />
    <UiSelect v-if="!quick" v-model="crewId" label="Crew" :options="crews" />
    <div class="columns figures">
      <UiField v-model="maxHull" label="Hull points" :codec="integer" />
      <template v-if="crewId === null">
        <UiField v-model="willBonus" label="Will bonus" :codec="integer" />
        <UiField v-model="heads" label="Headcount" :codec="integer" />
      </template>
    </div>
  </UiDialog>
</template>

<style scoped>
.figures {
  --min: 7rem;
}
</style>
