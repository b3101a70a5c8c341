<script setup lang="ts">
import { X } from '@lucide/vue'
import { PersonFace } from '@renderer/features/emblems/public/emblems'
import UiButton from '@renderer/ui/UiButton.vue'
import type { PostedRows } from '@shared/ships/morale/groups'
import { headsText } from '@shared/core/text/format'

defineProps<{ post: string; holders: readonly PostedRows[]; vacant: string }>()
defineEmits<{ relieve: [holder: PostedRows] }>()
</script>

<template>
  <ul v-if="holders.length > 0" class="row tight plain grow">
    <li v-for="holder in holders" :key="holder.person.id" class="badge holder">
      <PersonFace :person="holder.person" :size="20" />
      <span class="truncate">{{ headsText(holder.person.name, holder.person.count) }}</span>
      <UiButton
        class="relieve"
        kind="quiet"
        :icon="X"
        :label="`Remove ${holder.person.name} from ${post}`"
        @click="$emit('relieve', holder)"
      />
    </li>
  </ul>
  <p v-else class="small muted grow">{{ vacant }}</p>
</template>

<style scoped>
.holder {
  padding-left: 3px;
  color: var(--text);
}

.relieve {
  --control: 24px;
  margin-right: -6px;
}
</style>
