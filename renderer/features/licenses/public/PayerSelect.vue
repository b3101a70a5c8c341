<script setup lang="ts">
import { activeCrews } from '@shared/crews/family'
import { useCampaign } from '@renderer/stores/campaign'
import { namedOptions } from '@renderer/ui/options'
import UiSelect from '@renderer/ui/UiSelect.vue'

const payerId = defineModel<string>({ required: true })
const { state, words } = useCampaign()
const options = namedOptions(activeCrews(state))
if (!options.some(({ value }) => value === payerId.value))
  options.unshift({ value: payerId.value, label: words.name(payerId.value) })
</script>

<template>
  <UiSelect v-model="payerId" label="Paid by" :options />
</template>
