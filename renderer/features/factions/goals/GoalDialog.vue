<script setup lang="ts">
import { editGoal, type GoalEdit } from '@shared/goals/commands/goals'
import RecordBacklinks from '@renderer/features/notes/public/RecordBacklinks.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { useClose, useRecordOrClose } from '@renderer/ui/dialogClose'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import GoalFields from './GoalFields.vue'

const { goalId } = defineProps<{ goalId: string }>()
const campaign = useCampaign()
const close = useClose()
const goal = useRecordOrClose(() => campaign.state.goals.get(goalId))
const save = (fields: GoalEdit): Promise<void> => campaign.dispatch(editGoal, { goalId, fields })
</script>

<template>
  <UiDialog :title="campaign.words.name(goalId)">
    <template v-if="goal">
      <GoalFields :goal :save :over="goal.outcome !== null" />
      <RecordBacklinks :id="goalId" />
    </template>
    <template #actions><UiButton class="push" @click="close()">Done</UiButton></template>
  </UiDialog>
</template>
