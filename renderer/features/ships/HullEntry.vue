<script setup lang="ts">
import { shallowRef } from 'vue'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import { changeHull } from '@shared/ships/commands/battle'
import { parseInteger } from '@shared/formats/number'
import type { Ship } from '@shared/ships/schema'
import { refuse } from '@shared/core/refusal'
import { autoRoll } from './autoRoll'

const { ship } = defineProps<{ ship: Ship; why?: string | null }>()
const campaign = useCampaign()
const text = shallowRef('')
// Enter presses the first button, so it always means damage.
const kind = shallowRef<'damage' | 'repair'>('damage')

async function submit(): Promise<void> {
  if (!text.value) refuse('Type the hull points first.')
  const points = parseInteger(text.value)
  await campaign.dispatch(changeHull, { shipId: ship.id, kind: kind.value, points, auto: autoRoll.value })
  text.value = ''
}
</script>

<template>
  <UiForm :action="submit" class="tight">
    <div class="row tight nowrap">
      <UiField
        v-model="text"
        class="grow"
        :label="`Damage or repairs to ${ship.name}`"
        placeholder="Points"
        inputmode="numeric"
        hide-label
      />
      <UiButton submit kind="danger" :why @click="kind = 'damage'">Damage</UiButton>
      <UiButton submit :why @click="kind = 'repair'">Repair</UiButton>
    </div>
  </UiForm>
</template>
