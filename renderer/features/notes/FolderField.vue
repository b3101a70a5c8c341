<script setup lang="ts">
import { computed, shallowRef, useId } from 'vue'
import { compareText } from '@shared/core/lists'
import { usePages } from '@renderer/stores/pages'
import UiField from '@renderer/ui/UiField.vue'

defineProps<{ save?: (folder: string) => unknown }>()
const folder = defineModel<string>({ required: true })

const list = useId()
const wasEntered = shallowRef(false)
const folders = computed(() =>
  wasEntered.value
    ? [...new Set([...usePages().pages.values()].map((page) => page.folder))].sort(compareText)
    : [],
)
</script>

<template>
  <div>
    <UiField v-model="folder" label="Folder" placeholder="None" :list :save @focusin="wasEntered = true" />
    <datalist :id="list"><option v-for="value in folders" :key="value" :value /></datalist>
  </div>
</template>
