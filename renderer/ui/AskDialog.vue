<script setup lang="ts">
import { useClose } from './dialogClose'
import type { Choice } from './overlays'
import UiButton from './UiButton.vue'
import UiDialog from './UiDialog.vue'

defineProps<{ title: string; message: string; choices: Choice<unknown>[] }>()
const close = useClose<unknown>()
</script>

<template>
  <UiDialog :title>
    <p>{{ message }}</p>
    <template #actions>
      <UiButton autofocus @click="close()">Cancel</UiButton>
      <UiButton
        v-for="(choice, index) in choices"
        :key="choice.label"
        :kind="choice.danger ? 'danger' : index === choices.length - 1 ? 'primary' : 'plain'"
        @click="close(choice.value)"
      >
        {{ choice.label }}
      </UiButton>
    </template>
  </UiDialog>
</template>
