<script setup lang="ts">
import { dotted } from '@shared/core/text/sheet'
import type { ListedGoal } from '@shared/goals/players'
import UiClock from '@renderer/ui/UiClock.vue'

defineProps<{ goal: ListedGoal; withOwner?: boolean }>()
</script>

<template>
  <div class="row goal">
    <UiClock v-if="goal.clock" v-bind="goal.clock" :label="goal.name" :color="goal.color" :size="56" />
    <div class="grow">
      <b class="prose">{{ goal.name }}</b>
      <p class="small muted">{{ dotted(withOwner && goal.owner, goal.stage) }}</p>
      <p v-if="goal.outcome || goal.description" class="small prose">
        {{ goal.outcome || goal.description }}
      </p>
    </div>
  </div>
</template>

<style scoped>
.goal {
  gap: 12px;
}
</style>
