<script setup lang="ts">
import { computed } from 'vue'
import { byRespectability, whoCanOwn } from '@shared/gear/licenses'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { CLASS_OPTIONS } from './options'

const { crewId } = defineProps<{ crewId: string }>()
const name = defineModel<string>('name', { required: true })
const lc = defineModel<number>('lc', { required: true })
const quantity = defineModel<number>('quantity', { required: true })
const campaign = useCampaign()

const owner = computed(() => {
  const crew = campaign.state.crews.get(crewId)
  return crew && whoCanOwn(byRespectability(campaign.state, crew), lc.value)[0]?.person
})
</script>

<template>
  <UiField v-model="name" label="Item" />
  <div class="columns" style="--min: 7rem">
    <UiSelect v-model="lc" label="License class" :options="CLASS_OPTIONS" />
    <UiField v-model="quantity" label="Quantity" :codec="integer" />
    <slot />
  </div>
  <p :class="['callout', owner ? 'good' : 'bad']" role="status">
    {{ owner ? `Legal, owned by ${owner.name}.` : `This would be illegal: no member has LC ${lc} or lower.` }}
  </p>
</template>
