<script setup lang="ts">
import { shallowReactive } from 'vue'
import { resolveGoal } from '@shared/goals/commands/goals'
import NoteField from '@renderer/features/notes/public/NoteField.vue'
import { useCampaign } from '@renderer/stores/campaign'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import GoalClock from '../public/GoalClock.vue'

const { goalId } = defineProps<{ goalId: string }>()
const campaign = useCampaign()
const goal = campaign.state.goals.get(goalId)
const draft = shallowReactive({
  goalId,
  note: goal?.outcome?.note ?? '',
  shared: goal?.outcome?.shared ?? false,
})

const record = (): Promise<boolean> => campaign.dispatch(resolveGoal, { ...draft }).then(() => true)
</script>

<template>
  <UiDialog title="What came of it?" action-label="Record it" :action="record">
    <p v-if="goal" class="row nowrap">
      <GoalClock :goal :size="48" fixed />
      <b class="prose">{{ goal.name }}</b>
    </p>
    <NoteField v-model="draft.note" label="What happened" hint="It goes in the journal." />
    <UiCheck v-if="goal?.visibility !== 'secret'" v-model="draft.shared" label="Share with players" />
  </UiDialog>
</template>
