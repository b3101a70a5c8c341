<script setup lang="ts">
import { shallowRef } from 'vue'
import { refuse } from '@shared/core/refusal'
import { parseInteger } from '@shared/formats/number'
import { changeHull } from '@shared/ships/commands/hull'
import type { Ship } from '@shared/ships/schema'
import { useCampaign } from '@renderer/stores/campaign'
import { openDialog } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import { autoRoll } from './autoRoll'
import RepairDialog from './RepairDialog.vue'

type Kind = 'damage' | 'repair'

const { ship, inPort } = defineProps<{ ship: Ship; why?: string | null; inPort?: boolean }>()
const campaign = useCampaign()
const text = shallowRef('')
// Enter presses the first button.
const kinds: [Kind, Kind] = inPort ? ['repair', 'damage'] : ['damage', 'repair']
let pressed = kinds[0]

async function submit(): Promise<void> {
  const kind = pressed
  pressed = kinds[0]
  const points = text.value ? parseInteger(text.value) : undefined
  if (inPort && kind === 'repair') {
    if (ship.hull === ship.maxHull) refuse(`${ship.name} needs no repairs.`)
    if (!(await openDialog(RepairDialog, { ship, points }))) return
  } else {
    const input = { shipId: ship.id, kind, points: points ?? refuse('Type the hull points first.') }
    await campaign.dispatch(changeHull, { ...input, auto: autoRoll.value })
  }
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
      <UiButton
        v-for="kind in kinds"
        :key="kind"
        submit
        :kind="kind === 'damage' ? 'danger' : 'plain'"
        :why
        @click="pressed = kind"
      >
        {{ kind === 'damage' ? 'Damage' : 'Repair' }}
      </UiButton>
    </div>
  </UiForm>
</template>
