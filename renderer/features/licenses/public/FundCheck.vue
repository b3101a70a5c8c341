<script setup lang="ts">
import { computed } from 'vue'
import { cashOf } from '@shared/money/funds'
import { useCampaign } from '@renderer/stores/campaign'
import UiCheck from '@renderer/ui/UiCheck.vue'

const { crewId, month } = defineProps<{ crewId: string; cents: number; month?: number }>()
const overdraw = defineModel<boolean>({ required: true })
const campaign = useCampaign()

const balance = computed(() => {
  const crew = campaign.state.crews.get(crewId)
  return crew ? cashOf(campaign.state, crew, month) : 0
})
</script>

<template>
  <div v-if="cents > 0" class="row">
    <p :class="['small', cents > balance ? 'bad' : 'muted']">
      The fund holds {{ campaign.words.money(balance) }}, and would be left with
      {{ campaign.words.money(balance - cents) }}.
    </p>
    <UiCheck v-if="cents > balance" v-model="overdraw" label="Overdraw the fund" />
  </div>
</template>
