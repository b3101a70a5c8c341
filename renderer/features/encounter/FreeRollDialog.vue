<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, onMounted, shallowRef } from 'vue'
import { rollFreely } from '@shared/encounter/commands/freeRoll'
import { numberText } from '@shared/core/text/format'
import { useJournalTail } from '@renderer/features/journal/public/journalTail'
import { useCampaign } from '@renderer/stores/campaign'
import { useStepResult } from '@renderer/stores/stepResult'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import EventLog from './EventLog.vue'

const { dice } = defineProps<{ dice?: string }>()
const campaign = useCampaign()
const tail = useJournalTail()

const expression = shallowRef(dice ?? '3d')
const shared = shallowRef(false)
const total = useStepResult<number>()
const lines = computed(() => tail.value?.filter(({ event }) => event.kind === 'diceRolled') ?? [])

async function roll(): Promise<void> {
  total.value = await campaign.dispatch(rollFreely, { expression: expression.value, shared: shared.value })
}

onMounted(async () => {
  if (dice) total.value = await campaign.act(rollFreely, { expression: dice })
})
</script>

<template>
  <UiDialog title="Roll dice">
    <UiForm :action="roll">
      <div class="row nowrap entry">
        <UiField
          v-model="expression"
          class="grow"
          label="Dice"
          placeholder="3d+2, 6dx3 or d20+5"
          autofocus
          @focus="($event.target as HTMLInputElement).select()"
        />
        <UiButton kind="primary" submit :icon="Dices">Roll</UiButton>
      </div>
      <UiCheck v-model="shared" label="Share with players" />
    </UiForm>
    <p v-if="total !== undefined" class="callout accent" role="status">
      <b class="figure">{{ numberText(total) }}</b>
    </p>
    <EventLog v-if="lines.length > 0" class="small" :lines />
  </UiDialog>
</template>

<style scoped>
.entry {
  align-items: end;
}
</style>
