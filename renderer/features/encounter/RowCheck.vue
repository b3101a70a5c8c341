<script setup lang="ts">
import UiCheck from '@renderer/ui/UiCheck.vue'

const LONG_NAME = 24

defineProps<{ label: string }>()
const ticked = defineModel<boolean>({ required: true })
</script>

<template>
  <UiCheck
    v-model="ticked"
    class="row-check"
    :label
    :data-tip="label.length > LONG_NAME ? label : undefined"
  />
</template>

<style scoped>
.row-check {
  max-width: 100%;
}

.row-check :deep(input) {
  flex: none;
}

.row-check :deep(span) {
  overflow: hidden;
  text-overflow: ellipsis;
}
</style>
