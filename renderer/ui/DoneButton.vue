<script setup lang="ts">
import { type ComponentPublicInstance, useTemplateRef, watch } from 'vue'
import { useClose } from './dialogClose'
import UiButton from './UiButton.vue'

/** Closes a dialog that shows a result. It takes the cursor once there is one, so that Enter moves on. */
const { done } = defineProps<{ done: boolean }>()
const close = useClose()
const button = useTemplateRef<ComponentPublicInstance>('button')
watch(
  () => done,
  () => (button.value?.$el as HTMLElement).focus(),
  { flush: 'post' },
)
</script>

<template>
  <UiButton ref="button" class="push" :kind="done ? 'primary' : 'plain'" discards @click="close()">{{
    done ? 'Done' : 'Cancel'
  }}</UiButton>
</template>
