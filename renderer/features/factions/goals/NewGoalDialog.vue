<script setup lang="ts">
import { shallowReactive } from 'vue'
import { createGoal, type GoalEdit } from '@shared/goals/commands/goals'
import { BLANK_GOAL } from '@shared/goals/goals'
import { useCampaign } from '@renderer/stores/campaign'
import UiDialog from '@renderer/ui/UiDialog.vue'
import GoalFields from './GoalFields.vue'

const { fields } = defineProps<{ fields: GoalEdit }>()
const campaign = useCampaign()
const draft = shallowReactive({ ...BLANK_GOAL, ...fields })
</script>

<template>
  <UiDialog
    title="New goal"
    action-label="Add goal"
    :action="() => campaign.dispatch(createGoal, { ...draft })"
  >
    <GoalFields :goal="draft" @edit="Object.assign(draft, $event)" />
  </UiDialog>
</template>
