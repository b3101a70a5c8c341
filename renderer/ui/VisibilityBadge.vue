<script setup lang="ts">
import { EyeOff, VenetianMask } from '@lucide/vue'
import { type Visibility, VISIBILITY_LABELS } from '@shared/players/kinds'

/** Open records have no badge. `compact` shows the icon alone, for a table. */
defineProps<{ visibility: Visibility; compact?: boolean }>()

const MARKS = {
  secret: { icon: EyeOff, tip: 'Secret: the players see nothing of it' },
  known: { icon: VenetianMask, tip: 'Known: the players see no figures' },
}
</script>

<template>
  <template v-if="visibility !== 'open'">
    <component
      :is="MARKS[visibility].icon"
      v-if="compact"
      class="muted"
      role="img"
      :aria-label="VISIBILITY_LABELS[visibility]"
      :data-tip="MARKS[visibility].tip"
    />
    <span v-else class="badge warn" :data-tip="MARKS[visibility].tip">
      <component :is="MARKS[visibility].icon" />{{ VISIBILITY_LABELS[visibility] }}
    </span>
  </template>
</template>
