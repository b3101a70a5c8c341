<script setup lang="ts">
import { useId } from 'vue'
import { CREW_ROLES, type CrewRole } from '@shared/crews/kinds'
import { ROLE_LABELS } from '@shared/crews/text/labels'

defineProps<{ label: string }>()
const role = defineModel<CrewRole>({ required: true })
const name = useId()
</script>

<template>
  <div class="row nowrap choice" role="radiogroup" :aria-label="label">
    <label v-for="each in CREW_ROLES" :key="each" class="row nowrap tight">
      <input v-model="role" type="radio" :name :value="each" />{{ ROLE_LABELS[each] }}
    </label>
  </div>
</template>

<style scoped>
.choice {
  gap: 16px;
}

input {
  margin: 0 2px;
  accent-color: var(--accent);
}
</style>
