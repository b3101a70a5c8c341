<script setup lang="ts">
import { UserRound } from '@lucide/vue'
import { computed } from 'vue'
import type { AlikeRows } from '@shared/rules/roster'
import { useArchive } from '@renderer/stores/archive'

const { row } = defineProps<{ row: AlikeRows }>()
const portraits = useArchive('portraits', () => (row.person.portraitId ? [row.person.portraitId] : []))
const image = computed(() => portraits.value?.get(row.person.portraitId ?? '')?.image)
</script>

<template>
  <div class="portrait">
    <img v-if="image" :src="image" :alt="`Portrait of ${row.person.name}`" />
    <UserRound v-else />
  </div>
</template>

<style scoped>
.portrait {
  display: grid;
  place-items: center;
  width: 84px;
  height: 104px;
  overflow: hidden;
  border-radius: var(--radius);
  background: var(--hover);
  color: var(--muted);
}

img {
  width: 84px;
  height: 104px;
  object-fit: cover;
}

svg.lucide {
  width: 32px;
  height: 32px;
}
</style>
